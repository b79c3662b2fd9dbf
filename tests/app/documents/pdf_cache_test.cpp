#include "app/documents/pdf_cache.h"
#include "tests/support/scratch_folder.h"

#include <QDateTime>
#include <QTest>

#include <future>
#include <random>

namespace hansift::test {
namespace {

/// Ten thousand bytes that can't be packed, and that differ from file to file.
QByteArray textOf(const QByteArray& file) {
    std::mt19937 random(qHash(file));
    QByteArray text(10'000, '\0');
    std::ranges::generate(text, [&] { return static_cast<char>(random()); });
    return text;
}

/// Whether the cache gives the right text without extracting it. A wrong text fails the test.
bool isKept(const PdfCache& cache, const QByteArray& file, const QByteArray& version = "1") {
    bool isExtracted = false;
    const QByteArray text = cache.get(file, version, [&] {
        isExtracted = true;
        return textOf(file);
    });
    QTest::qVerify(text == textOf(file), "The text is right.", "", __FILE__, __LINE__);
    return !isExtracted;
}

QFileInfoList entriesIn(const ScratchFolder& folder) {
    return QDir(folder.path("pdf")).entryInfoList(QDir::Files);
}

} // namespace

class PdfCacheTest : public QObject {
    Q_OBJECT

private slots:
    void keepsATextForItsFileAndExtractor() {
        const ScratchFolder folder;
        const PdfCache cache(folder.path("pdf"));
        QVERIFY(!isKept(cache, "a"));
        QVERIFY(isKept(cache, "a"));
        QVERIFY(!isKept(cache, "b"));
        QVERIFY(!isKept(cache, "a", "2"));
#ifndef Q_OS_WIN
        for (const QFileInfo& entry : entriesIn(folder) + QFileInfoList{QFileInfo(folder.path("pdf"))})
            QVERIFY(!(entry.permissions() & (QFile::ReadGroup | QFile::ReadOther)));
#endif
    }

    void replacesADamagedEntry() {
        const ScratchFolder folder;
        const PdfCache cache(folder.path("pdf"));
        QVERIFY(!isKept(cache, "a"));
        const QString name = "pdf/" + entriesIn(folder).first().fileName();
        const QByteArray entry = folder.read(name);
        for (const QByteArray& damaged : {QByteArray(), entry.chopped(1), QByteArray(entry).replace(500, 4, "junk")}) {
            folder.write(name, damaged);
            QVERIFY(!isKept(cache, "a"));
            QVERIFY(isKept(cache, "a"));
        }
    }

    void forgetsWhatWasUsedLongestAgo() {
        const ScratchFolder folder;
        const PdfCache cache(folder.path("pdf"), 25'000);
        QVERIFY(!isKept(cache, "a") && !isKept(cache, "b"));
        for (const QFileInfo& entry : entriesIn(folder)) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        }
        QVERIFY(isKept(cache, "a") && !isKept(cache, "c"));
        QCOMPARE(entriesIn(folder).size(), 2);
        QVERIFY(isKept(cache, "a") && isKept(cache, "c"));
    }

    void clearsOnlyItsOwnFiles() {
        const ScratchFolder folder;
        const PdfCache cache(folder.path("pdf"));
        QVERIFY(!isKept(cache, "a"));
        const u64 bytes = entriesIn(folder).first().size();
        folder.write("pdf/report.pdf", "mine");
        QCOMPARE(cache.shrinkTo(0), bytes);
        QCOMPARE(folder.read("pdf/report.pdf"), "mine");
    }

    void doesWithoutAFolder() {
        const ScratchFolder folder;
        qputenv("HANSIFT_CACHE", "off");
        for (const PdfCache& cache : {PdfCache(), PdfCache(folder.write("file", "") + "/pdf")})
            QVERIFY(!isKept(cache, "a") && !isKept(cache, "a"));
        QCOMPARE(clearPdfCache(), 0U);
    }

    void isSharedSafely() {
        const ScratchFolder folder;
        const auto work = [&] {
            const PdfCache cache(folder.path("pdf"), 35'000);
            for (int round = 0; round < 100; ++round)
                if (const QByteArray file = QByteArray::number(round % 5);
                    cache.get(file, "1", [&] { return textOf(file); }) != textOf(file))
                    return false;
            return true;
        };
        auto other = std::async(std::launch::async, work);
        QVERIFY(work() && other.get());
    }
};

} // namespace hansift::test

QTEST_GUILESS_MAIN(hansift::test::PdfCacheTest)
#include "pdf_cache_test.moc"
