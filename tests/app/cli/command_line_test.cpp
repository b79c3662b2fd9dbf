// What the commands answer.

#include "tests/app/cli/program_fixture.h"
#include "tests/app/text/packing.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace hansift;
using namespace hansift::test;

namespace {

/// A case's file is a text, or a text and the name that Python has for its encoding.
QByteArray contentOf(const QJsonValue& file) {
    if (file.isString())
        return file.toString().toUtf8();
    const QByteArray text = file[0].toString().toUtf8();
    const QByteArray encoding = file[1].toString().toUtf8();
    if (encoding.startsWith("utf-"))
        return encoded("\uFEFF" + text, encoding == "utf-16" ? "UTF-16LE" : "UTF-8");
    return encoded(text, encoding);
}

} // namespace

class CommandLineTest : public ProgramFixture {
    Q_OBJECT

private slots:
    void cases_data() {
        QTest::addColumn<QJsonObject>("example");
        QTest::addColumn<QStringList>("extra");
        for (const QFileInfo& info : QDir("cases").entryInfoList({"*.jsonl"})) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            while (!file.atEnd()) {
                const QJsonObject example = QJsonDocument::fromJson(file.readLine()).object();
                const QString name = example["name"].toString();
                QTest::newRow(qPrintable(name)) << example << QStringList();
                if (info.baseName() == "matching" || info.baseName() == "lists")
                    for (const Backend backend : gpuBackends())
                        QTest::newRow(qPrintable(name + " on " + backendName(backend)))
                            << example << QStringList{"--backend", backendName(backend)};
            }
        }
    }
    void cases() {
        QFETCH(const QJsonObject, example);
        QFETCH(const QStringList, extra);
        const ScratchFolder files;
        for (const QString& name : example["files"].toObject().keys())
            files.write(name, contentOf(example["files"][name]));
        const Run result = run(files, example["args"].toVariant().toStringList() << "--format" << "jsonl" << extra);
        const bool findsNothing = example["expect"].toArray().empty();
        QVERIFY2(result.status == example["status"].toInt(findsNothing ? 1 : 0), qPrintable(result.errors));
        QVERIFY2(result.errors.contains(example["says"].toString()), qPrintable(result.errors));
        QCOMPARE(rowsOf(result.output, example["fields"].toArray()), example["expect"].toArray());
    }

    void standardInputStreams() {
        const Run result = hansift("count -d d.txt --threads 3", QByteArray("中国人，人\n").repeated(100'000));
        QCOMPARE(result.output, "entry\tcount\n人\t200000\n中国\t100000\n");
    }

    void wordsModeTellsHowItFoundEach() {
        const Run result = hansift("match -d d.txt --mode words --format jsonl", "中国 美国人 人");
        QCOMPARE(rowsOf(result.output, {"start", "via"}),
                 (QJsonArray{QJsonArray{0, "word"}, QJsonArray{5, "character"}, QJsonArray{7, "word"}}));
    }

    void splitKeepsLinesAndClusters() {
        const QByteArray text =
            "中国人 H2O和1,000.5元\r\n\r\n　👨‍👩‍👧🇨🇳🇯🇵e\u0301，x\r人";
        QCOMPARE(hansift("split -d d.txt", text).output,
                 "中国 人 H2O 和 1,000.5 元\n\n👨‍👩‍👧 🇨🇳 🇯🇵 e\u0301 ， x\n人\n");
    }

    void splitOfOneLongLineHasNoSeams() {
        const Run result = hansift("split -d d.txt", QByteArray("中国H2O人").repeated(100'000));
        QCOMPARE(result.output, QByteArray("中国 H2O 人 ").repeated(100'000).chopped(1) + '\n');
    }

    void aMatrixHasZerosAndLengths() {
        folder().write("u.txt", "人");
        QCOMPARE(hansift("count -d d.txt --matrix t.txt u.txt").output,
                 "file\tlength\t中国\t人\nt.txt\t6\t1\t2\nu.txt\t1\t0\t1\n");
    }

    void unknownWordsComeWithASentence() {
        folder().write("k.txt", "人\n");
        folder().write("g.csv", "word,pinyin,gloss\n熊猫,xiong2mao1,panda\n");
        QCOMPARE(hansift("coverage -d g.csv --known k.txt --unknown", "人。猫看熊猫！熊猫 12").output,
                 "entry\tpinyin\tgloss\tsentence\tcount\n"
                 "熊猫\txióng māo\tpanda\t猫看熊猫！\t2\n"
                 "猫\tmāo\t\t猫看熊猫！\t1\n"
                 "看\tkàn\t\t猫看熊猫！\t1\n");
    }

    void ofCcCedictsReadingsTheUsualOneIsShown() {
        folder().write(
            "c.u8",
            "都 都 [Du1] /surname Du/\n都 都 [dou1] /all/\n說 说 [shui4] /to persuade/\n說 说 [shuo1] /to say/\n");
        QCOMPARE(rowsOf(hansift("match -d c.u8 --format jsonl", "都说").output, {"pinyin"}),
                 (QJsonArray{QJsonArray{"dōu"}, QJsonArray{"shuō"}}));
        folder().write("own.txt", "都\tdu1\n都\tdou1\n");
        QVERIFY(hansift("match -d own.txt -d c.u8", "都").output.contains("\tdū\t"));
    }

    void aMatchInSubtitlesHasItsTime() {
        folder().write("s.srt", "1\n00:00:01,000 --> 00:00:02,000\n好\n\n2\n01:02:03,450 --> 01:02:04,000\n中国\n");
        QCOMPARE(rowsOf(hansift("match -d d.txt --format jsonl s.srt").output, {"line", "time"})[0],
                 QJsonValue(QJsonArray{7, "01:02:03.450"}));
    }

    void whatIsInDoubtIsSaid() {
        folder().write("short.txt", encoded("中國銀行", "Big5"));
        QVERIFY(hansift("count -d d.txt short.txt").errors.contains("short.txt: Its encoding can't be told"));
        for (const char* terms : {"苹果，香蕉", "苹果 香蕉\n西瓜 葡萄\n", "智能,数据,计算\n学习,挖掘,平台\n"}) {
            folder().write("terms.txt", terms);
            QVERIFY2(hansift("dict terms.txt").errors.contains("choose the format terms"), terms);
        }
        folder().write("errors.tsv", "中国\t#N/A\n美国\t30\n英国\t20\n");
        QVERIFY(hansift("dict errors.tsv").output.contains("中国"));
    }

    void benchTimesEachBackendThatWorks() {
        const Run result = hansift("bench -d d.txt t.txt --format jsonl");
        QCOMPARE(result.status, 0);
        QJsonArray expected{QJsonValue(QJsonArray{"cpu", 3})};
        for (const Backend backend : gpuBackends())
            expected << QJsonArray{backendName(backend), 3};
        QCOMPARE(rowsOf(result.output, {"backend", "matches"}), expected);
    }

    void optionsThatWouldFindMoreAreSuggested() {
        folder().write("wrapped.txt", "这里是中\n国的首都");
        folder().write("traditional.txt", "這裏是中國");
        QVERIFY(hansift("count -d d.txt wrapped.txt").errors.contains("--join-lines"));
        QVERIFY(hansift("count -d d.txt traditional.txt").errors.contains("script"));
        QVERIFY(hansift("coverage --known d.txt traditional.txt").errors.contains("script"));
        QCOMPARE(hansift("count -d d.txt t.txt").errors, "");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
