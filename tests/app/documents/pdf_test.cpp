#include "app/documents/pdf_cache.h"
#include "app/documents/pdf_helper.h"
#include "tests/app/documents/text_fixture.h"
#include "tests/support/pdf_samples.h"

#include <QDateTime>

#include <thread>

namespace hansift::test {
namespace {

const char* const first = "我们沿着山路一直往上走到半山腰的";
const char* const second = "时候天色渐渐暗了下来大家决定在一";

} // namespace

class PdfTest : public TextFixture {
    Q_OBJECT

private slots:
    void init() { qputenv("HANSIFT_CACHE", "off"); }

    void readsItUnderAnyNameAndPacking() {
        const QByteArray file = pdfOf({shown("高山流水")});
        for (const auto& [name, bytes] : Parts{{"年报.pdf", file},
                                               {"年报", file},
                                               {"a.txt", file},
                                               {"a.pdf", "\r\n" + file},
                                               {"a.pdf.gz", gzipped(file)},
                                               {"a.zip", zipped({{"年报.pdf", file}})}})
            QCOMPARE(textOf(name, bytes), "高山流水\n");
        QCOMPARE(textOf("a.pdf", "<html><p>找不到</p></html>"), "找不到\n");
        QVERIFY(failureOf("a.txt", "山", {"pdf"}).contains("not a pdf file"));
    }

    void knowsThePageOfEachCharacter() {
        const QByteArray file =
            pdfOf({shown("登山记", 100, 515) + shown(first) + shown(second, 100, 485), shown("起休息。"), shown("完")});
        const auto reader = openText(folder().write("a.pdf", file));
        QCOMPARE(drain(*reader), "登山记\n" + QByteArray(first) + second + "起休息。\n完\n");
        const auto pageAt = [&](u64 line, u64 column) {
            return reader->info().anchors.at(AnchorKind::Page, line, column).value_or(Anchor{}).value;
        };
        QCOMPARE((QList{pageAt(1, 1), pageAt(2, 32), pageAt(2, 33), pageAt(3, 1)}), (QList<u64>{1, 1, 2, 3}));
        QCOMPARE(reader->info().note, "");
    }

    void readsVerticalAndTurnedText() {
        const QByteArray whole = QByteArray(first) + second + "起。\n";
        QCOMPARE(textOf("a.pdf", pdfOf({shown(first, 400, 700, "V") + shown(second, 385, 700, "V") +
                                        shown("起。", 370, 700, "V")})),
                 whole);
        QCOMPARE(textOf("a.pdf", pdfOf({"0 1 -1 0 595 0 cm " + shown(first) + shown(second, 100, 485) +
                                        shown("起。", 100, 470)})),
                 whole);
    }

    void takesTheFilesWordForWhatGlyphsMean() {
        QCOMPARE(textOf("a.pdf", pdfOf({"/Span<</ActualText<FEFF6C34>>>BDC " + shown("山") + "EMC"})), "水\n");
    }

    void namesAFewPagesWithoutText() {
        const QByteArray file =
            pdfOf({"/I Do", shown("山"), shown("水"), "", shown("云云", 100, 500, "U"), shown("雨")});
        const auto reader = openText(folder().write("a.pdf", file));
        QVERIFY2(reader->info().note.endsWith(": 1, 4–5."), qPrintable(reader->info().note));
        QCOMPARE(drain(*reader), "山\n水\n\uFFFD\uFFFD\n雨\n");
    }

    void saysWhyAFileIsUnread() {
        QVERIFY(failureOf("a.pdf", pdfOf({"/I Do", "/I Do"})).contains("scan"));
        QVERIFY(failureOf("a.pdf", pdfOf({"/I Do " + shown("扫描软件创建")})).contains("OCR"));
        QVERIFY(failureOf("a.pdf", pdfOf({shown("高山流水", 100, 500, "U")})).contains("fonts"));
        const QByteArray key = '<' + QByteArray(64, '1') + '>';
        const QByteArray lock = "/ID[<11><11>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + "/U" + key + ">>";
        QVERIFY(failureOf("a.pdf", pdfOf({shown("山")}, lock)).contains("password"));
        QVERIFY(failureOf("a.pdf", pdfOf({shown("山")}).chopped(20)).contains("ends too soon"));
        QVERIFY(failureOf("a.pdf", pdfOf({shown("山")}) + "9 0 obj <<").contains("ends too soon"));
        QVERIFY(failureOf("a.pdf", "%PDF-1.7\n%%EOF").contains("damaged"));
        QVERIFY(failureOf("a.pdf", pdfOf({})).contains("damaged"));
    }

    void keepsTheTextForTheNextTime() {
        qputenv("HANSIFT_CACHE", folder().path("cache").toLocal8Bit());
        for (const QByteArray text : {"山", "水", "山"})
            QCOMPARE(textOf("a.pdf", pdfOf({shown(text)})), text + '\n');
        QCOMPARE(QDir(folder().path("cache/pdf")).entryList(QDir::Files).size(), 2);
        QVERIFY(clearPdfCache() > 0);
        QVERIFY(QDir(folder().path("cache/pdf")).isEmpty());
    }

    void noticesAChangeThatKeepsSizeAndDate() {
        qputenv("HANSIFT_CACHE", folder().path("settled").toLocal8Bit());
        for (const QByteArray text : {"山", "水"}) {
            QFile file(folder().write("a.pdf", pdfOf({shown(text)})));
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000), QFile::FileModificationTime));
            file.close();
            QTest::qSleep(2100); // Until then, the cache goes by the content.
            QCOMPARE(drain(*openText(file.fileName())), text + '\n');
            QCOMPARE(drain(*openText(file.fileName())), text + '\n');
        }
        QCOMPARE(QDir(folder().path("settled/pdf")).entryList(QDir::Files).size(), 2);
    }

    void survivesItsHelper() {
        const auto failureWith = [](const PdfHelper& helper) {
            try {
                return QString(helper.read("%PDF-", {}));
            } catch (const Failure& failure) {
                return failure.message();
            }
        };
        QVERIFY(failureWith({folder().path("missing")}).contains("can't be started"));
#ifdef Q_OS_WIN
        QSKIP("The helpers that misbehave are shell scripts.");
#endif
        const auto script = [this](const QByteArray& command) {
            const QString path = folder().write("helper", "#!/bin/sh\n" + command);
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return path;
        };
        constexpr std::chrono::milliseconds moment(50);
        constexpr std::chrono::hours never(1);
        QVERIFY(failureWith({script("printf '.\\n\\n'; kill -KILL $$")}).contains("crashed"));
        QVERIFY(failureWith({script("exec sleep 9999"), moment, never}).contains("too long"));
        QVERIFY(failureWith({script("while printf .; do sleep 0.01; done"), never, moment}).contains("too long"));

        std::stop_source stopper;
        const std::jthread stopping([&] {
            std::this_thread::sleep_for(moment);
            stopper.request_stop();
        });
        const PdfHelper hanging{script("exec sleep 9999"), never, never};
        QVERIFY_THROWS_EXCEPTION(Cancelled, hanging.read("%PDF-", stopper.get_token()));
    }
};

} // namespace hansift::test

QTEST_GUILESS_MAIN(hansift::test::PdfTest)
#include "pdf_test.moc"
