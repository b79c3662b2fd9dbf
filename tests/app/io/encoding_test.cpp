#include "tests/app/documents/text_fixture.h"

using namespace hansift;
using namespace hansift::test;

class EncodingTest : public TextFixture {
    Q_OBJECT

private slots:
    void detectsEncodings_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("encoding");
        const auto row = [](const char* name, const QByteArray& text, const char* converter, const char* encoding,
                            const QByteArray& mark = {}) {
            QTest::newRow(name) << encoded(mark + text, converter) << text << encoding;
        };
        const QByteArray prose(simplified);
        const QByteArray preface(3'000'000, 'a');
        row("empty", "", "UTF-8", "UTF-8");
        row("UTF-8 with a mark", prose, "UTF-8", "UTF-8", "\uFEFF");
        row("UTF-16LE", prose + "𠮷", "UTF-16LE", "UTF-16LE", "\uFEFF");
        row("UTF-16BE", prose, "UTF-16BE", "UTF-16BE", "\uFEFF");
        row("GBK that is partly UTF-8", "硫化汞", "GBK", "GB18030");
        row("Chinese with a stray zero", QByteArray("山水\n\0云雨", 14), "UTF-8", "UTF-8");
        row("English with a stray zero", QByteArray("hill").repeated(20) + ' ' + '\0', "UTF-8", "UTF-8");
        row("GB18030 with a mark", "学习", "GB18030", "GB18030", "\uFEFF");
        row("UTF-16LE without a mark", prose, "UTF-16LE", "UTF-16LE");
        row("UTF-16BE without a mark", prose, "UTF-16BE", "UTF-16BE");
        row("GBK with its euro sign", prose + "5€", "GBK", "GB18030");
        row("GB18030", prose + "𠮷", "GB18030", "GB18030");
        row("Big5 with Hong Kong's characters", traditional + QByteArray("佢哋嘅"), "Big5-HKSCS", "Big5");
        row("GBK after much ASCII", preface + prose, "GBK", "GB18030");
        row("UTF-8 after much ASCII", preface + prose, "UTF-8", "UTF-8");
        row("long GB18030 without line ends", prose.trimmed().repeated(20) + QByteArray("𠮷丂山").repeated(600'001),
            "GB18030", "GB18030");
        row("long Big5 without line ends", QByteArray(traditional).trimmed().repeated(40'000), "Big5", "Big5");
        row("long UTF-16 of pairs", QByteArray("𠮷").repeated(700'000), "UTF-16LE", "UTF-16LE", "\uFEFF");
        for (const QByteArray& damaged :
             {QByteArray("你好\xFF世界"), QByteArray("你好\xE4世界a"), prose.chopped(2), prose + '\0' + prose})
            QTest::addRow("damaged UTF-8 %s", damaged.right(8).toHex().constData()) << damaged << damaged << "UTF-8";
        QTest::newRow("too little to tell") << QByteArray("a\xFF") << QByteArray("a\xFF") << "GB18030";
        const QByteArray gbk = encoded(prose, "GBK");
        QTest::newRow("damaged GBK") << gbk + "\xFF" + gbk + "\xB0" << prose + "\xFF" + prose + "\xFF" << "GB18030";
    }
    void detectsEncodings() {
        QFETCH(const QByteArray, file);
        QFETCH(const QByteArray, text);
        const auto reader = openText(folder().write("a.txt", file));
        QVERIFY(drain(*reader) == text);
        QTEST(reader->info().layout.encoding, "encoding");
        QCOMPARE(reader->sourceBytesRead(), static_cast<u64>(file.size()));
    }

    void followsTheRequest() {
        QCOMPARE(textOf("a.txt", encoded("学习", "GBK"), {.encoding = "gbk"}), "学习");
        QCOMPARE(textOf("a.html", "<p>山", {.format = "text"}), "<p>山");
        QVERIFY(failureOf("a.txt", "山", {.encoding = "morse"}).contains("GB18030"));
        QVERIFY(failureOf("a.txt", "山", {.format = "docx"}).contains("not a docx"));
    }

    void saysWhenTheEncodingIsInDoubt() {
        const auto isInDoubt = [this](const QByteArray& file) {
            return !openText(folder().write("a.txt", file))->info().doubt.isEmpty();
        };
        for (const char* word : {"猫狗", "学习", "什么 50 r", "猫", "季节风\n地负海涵\n裂石穿云"})
            QVERIFY2(isInDoubt(encoded(word, "GBK")), word);
        // Two Japanese sentences in Shift_JIS, for which the Windows build has no converter.
        QVERIFY(isInDoubt(QByteArray::fromHex("82b182ea82cd93fa967b8cea82cc95b68fcd82c582b7814293568b4382aa82a2"
                                              "82a282cc82c5814182dd82f182c882c58e5282c9936f82e882dc82b582bd8142")));
        for (const char* text : {"山", "café", "nǐ hǎo", "© 3×4", "α 山", "Привет, как дела?"})
            QVERIFY2(!isInDoubt(text), text);
        QVERIFY(!isInDoubt(encoded(simplified, "GBK")));
    }

    void followsWhatAPageDeclares() {
        QCOMPARE(textOf("a.html", encoded("<META charset='GB2312'>学习", "GBK")), "学习\n");
        QCOMPARE(
            textOf("a.html", encoded("<meta http-equiv=Content-Type content='text/html; charset=big5'>貓狗", "Big5")),
            "貓狗\n");
        QCOMPARE(textOf("a.xhtml", encoded("<?xml version='1.0' encoding='Big5'?><p>貓狗", "Big5")), "貓狗\n");
        // Unless it has clearly been saved in another encoding since.
        QCOMPARE(textOf("a.html", "<meta charset=gbk>山"), "山\n");
        QCOMPARE(textOf("a.html", "<meta charset=utf-8>" + encoded(simplified, "GBK")), simplified);
        QCOMPARE(textOf("a.html", "<meta charset=gbk>" + encoded(traditional, "Big5")), traditional);
    }

    void saysWhyItChose() {
        const auto reasonFor = [this](const char* name, const QByteArray& file, const TextLayout& request = {}) {
            return openText(folder().write(name, file), request)->info().reason;
        };
        QCOMPARE(reasonFor("a.txt", encoded(traditional, "Big5")),
                 "format text, as the file has its extension; encoding Big5, as uchardet recognized it");
        QCOMPARE(reasonFor("a", "\uFEFFWEBVTT\n"),
                 "format vtt, as the file starts like one; encoding UTF-8, as the file has its byte order mark");
        QCOMPARE(reasonFor("a", "x", {"html", "gbk"}),
                 "format html, as it was asked for; encoding GB18030, as it was asked for");
    }
};

QTEST_GUILESS_MAIN(EncodingTest)
#include "encoding_test.moc"
