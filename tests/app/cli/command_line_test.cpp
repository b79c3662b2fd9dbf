// The program hansift, run as a script would run it.

#include "app/cli/options.h"
#include "tests/app/text/packing.h"
#include "tests/support/stand_in.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <fstream>

using namespace hansift;
using namespace hansift::test;

namespace {

struct Run {
    int status = -1;
    QByteArray output;
    QString errors;
};

bool isWindows() {
    return QSysInfo::kernelType() == "winnt";
}

QString program() {
    return QCoreApplication::applicationDirPath() + "/hansift";
}

Run run(const ScratchFolder& folder, const QStringList& arguments, const QByteArray& input = {},
        const QString& command = program()) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(command, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(60'000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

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

QJsonArray rowsOf(const QByteArray& jsonLines, const QJsonArray& fields) {
    QJsonArray rows;
    for (const QByteArray& line : jsonLines.split('\n')) {
        const QJsonObject object = QJsonDocument::fromJson(line).object();
        QJsonArray row;
        for (const QJsonValue field : fields)
            row << object[field.toString()];
        if (!line.isEmpty())
            rows << row;
    }
    return rows;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<StandIn> m_standIn = standInUnlessRealGpu();
    std::optional<ScratchFolder> m_folder;

    const ScratchFolder& folder() const { return m_folder.value(); } // NOLINT(bugprone-unchecked-optional-access)
    Run hansift(const QString& arguments, const QByteArray& input = {}) const {
        return run(folder(), arguments.split(' '), input);
    }

    /// A script of bash, in which $0 is the program.
    Run shell(const QString& script) const { return run(folder(), {"-c", script, program()}, {}, "bash"); }

private slots:
    void init() {
        m_folder.emplace();
        folder().write("d.txt", "中国\n人\n");
        folder().write("t.txt", "中国人，人\n");
    }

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

    void dictTakesTheBackendOptionsOfTheOtherCommands() {
        QCOMPARE(hansift("dict d.txt --backend cpu --threads 1").output, hansift("dict d.txt").output);
    }

    void optionsAreTakenAsPeopleTypeThem() {
        QCOMPARE(hansift("count -d d.txt --by file，category --encoding auto --text-format auto t.txt").output,
                 "file\tcategory\tcount\nt.txt\td\t3\n");
        QVERIFY(hansift("help count").output.contains("--zeros"));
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

    void oneBadTextDoesNotEndTheBatch() {
        const Run result = hansift("count -d d.txt gone.txt t.txt");
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("gone.txt"));
        QCOMPARE(result.output, "entry\tcount\n人\t2\n中国\t1\n");
    }

    void aFileInAFolderThatIsNoTextIsOnlySkipped() {
        folder().write("in/a.pdf", "%PDF-1.7\n");
        folder().write("in/b.txt", "人");
        const Run result = hansift("count -d d.txt in");
        QCOMPARE(result.status, 0);
        QVERIFY(result.errors.contains("Skipped") && result.errors.contains("a.pdf"));
    }

    void aNameThatIsNoUtf8IsReported() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Only Linux has such names.");
        folder().write("in/a.txt", "人");
        const std::string path = folder().path("in/").toStdString() + "\xD6\xD0.txt";
        std::ofstream(path) << "人";
        const Run result = hansift("count -d d.txt in");
        std::remove(path.c_str());
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("its name is not in UTF-8"), qPrintable(result.errors));
    }

    void aTextThatBreaksOffIsSaidToBeCountedInPart() {
        QByteArray lines;
        for (int line = 0; line < 400'000; ++line)
            lines += QByteArray::number(line * 7919LL % 1'000'003) + "人\n";
        folder().write("cut.gz", gzipped(lines).chopped(100));
        const Run result = hansift("count -d d.txt cut.gz");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("include its part before that"), qPrintable(result.errors));
    }

    void whatIsInDoubtIsSaid() {
        folder().write("short.txt", encoded("中國銀行", "Big5"));
        QVERIFY(hansift("count -d d.txt short.txt").errors.contains("short.txt: Its encoding can't be told"));
        for (const char* terms : {"苹果，香蕉，橘子", "苹果 香蕉\n西瓜 葡萄\n", "智能,数据,计算\n学习,挖掘,平台\n"}) {
            folder().write("terms.txt", terms);
            QVERIFY2(hansift("dict terms.txt").errors.contains("choose the format terms"), terms);
        }
        folder().write("errors.tsv", "中国\t#N/A\n美国\t30\n英国\t20\n");
        QVERIFY(hansift("dict errors.tsv").output.contains("中国"));
    }

    void anInputIsNeverOverwritten() {
        for (const QString input : {"d.txt", "./t.txt"})
            QCOMPARE(hansift("count -d d.txt t.txt -o " + input).status, 2);
        QCOMPARE(hansift("dict d.txt -o d.txt").status, 2);
        QCOMPARE(folder().read("d.txt") + folder().read("t.txt"), "中国\n人\n中国人，人\n");
    }

    void aFailedRunLeavesEarlierResultsAlone() {
        folder().write("out.csv", "earlier");
        QCOMPARE(hansift("count -d d.txt gone.txt -o out.csv").status, 2);
        QCOMPARE(hansift("count -d d.txt t.txt --backend x64 --device 99 -o out.csv").status, 2);
        QCOMPARE(folder().read("out.csv"), "earlier");
        QCOMPARE(QDir(folder().path()).entryList(QDir::Files | QDir::Hidden).size(), 3);
    }

    void resultsCanGoToTheNullDevice() {
        const Run result = hansift("count -d d.txt t.txt -o " + QString(isWindows() ? "NUL" : "/dev/null"));
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(QDir(folder().path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void aFileThatAnotherProgramHoldsIsRefusedBeforeTheJob() {
        if (!isWindows())
            QSKIP("Only Windows keeps an open file from being replaced.");
        QFile held(folder().write("out.csv", "earlier"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const Run result = hansift("count -d d.txt t.txt -o out.csv");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("out.csv is open in another program"), qPrintable(result.errors));
        QCOMPARE(held.readAll(), "earlier");
    }

    void aFullDiskIsAnError() {
        if (!QFile::exists("/dev/full") || QSysInfo::kernelType() != "linux")
            QSKIP("This system has no device that is always full.");
        const Run result = hansift("match -d d.txt t.txt -o /dev/full");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("No space left"), qPrintable(result.errors));
    }

    void aClosedPipeEndsTheRunQuietly() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("It takes a POSIX shell.");
        folder().write("big.txt", QByteArray("中国人\n").repeated(500'000));
        const Run result = shell(R"(set -o pipefail; "$0" split -d d.txt big.txt | head -n 1)");
        QCOMPARE(result.output + result.errors, "中国 人\n");
        QCOMPARE(result.status, 0);
    }

    void aRedirectedOutputIsNeitherReadNorLost() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("It takes a POSIX shell.");
        QCOMPARE(shell(R"("$0" split -d d.txt t.txt >> t.txt)").status, 2);
        QCOMPARE(folder().read("t.txt"), "中国人，人\n");
        folder().write("in/a.txt", "人");
        folder().write("in/log", "中国\n");
        QCOMPARE(shell(R"("$0" count -d d.txt in -o /dev/stdout >> in/log)").status, 0);
        QCOMPARE(folder().read("in/log"), "中国\nentry\tcount\n人\t1\n");
        QCOMPARE(shell(R"("$0" count -d d.txt t.txt >&-)").status, 2);
    }

    void noTextGivesATerminalOrders() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("It takes script(1) for a terminal.");
        folder().write("t.txt", "人\x1B]0;x\a\u009B2J");
        for (const QString command : {"split", "pinyin", "match --context 9 --format jsonl",
                                      "count --unmatched --format csv", "count 'gone\x1B[2J'"}) {
            const QByteArray shown = shell("script -qc \"'$0' " + command + " -d d.txt t.txt\" /dev/null").output;
            QVERIFY2(shown.contains("2J") && !shown.contains('\x1B') && !shown.contains("\u009B"), shown);
        }
    }

    void anInterruptedWorkbookLeavesNothingBehind() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("It takes a POSIX shell.");
        folder().write("big.txt", QByteArray("中国人\n").repeated(20'000));
        folder().write("out/out.xlsx", "earlier");
        // The signal comes while the workbook is being packed, under a name of its own.
        const Run result = shell(R"(TMPDIR=$PWD/out "$0" match -d d.txt big.txt -o out/out.xlsx &
                                    until compgen -G 'out/hansift-*' || ! kill -0 $!; do sleep 0.01; done >/dev/null
                                    kill $!; wait $!; echo $? out/*)");
        QCOMPARE(result.output, "143 out/out.xlsx\n");
        const QByteArray left = folder().read("out/out.xlsx");
        QVERIFY(left == "earlier" || left.last(22).startsWith("PK\5\6"));
    }

    void aWorkbookIsNotCutShortByAFullDisk() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("It takes a POSIX shell.");
        folder().write("big.txt", QByteArray("中国人\n").repeated(2000));
        // No file may grow past 500 kB: the rows would, and the packed workbook would not.
        const Run result = shell(R"(trap '' XFSZ; ulimit -f 500; "$0" match -d d.txt big.txt -o out.xlsx)");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("whether there is room"), qPrintable(result.errors));
        QVERIFY(!QFile::exists(folder().path("out.xlsx")));
    }

    void aKilledParentLeavesNoWorker() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("It looks for the worker in /proc.");
        StandIn standIn;
        standIn.inject({.call = "cuLaunchKernel", .effect = StandIn::Fault::Effect::Hang, .nth = 3});
        QProcess parent;
        parent.start(program(), {"count", "--backend", "x64", "-d", folder().path("d.txt"), folder().path("t.txt")});
        QTRY_VERIFY_WITH_TIMEOUT(standIn.hasStruck(), 30'000);
        const auto hasWorker = [ending = QByteArray("gpu-x64\0", 8) + QByteArray::number(parent.processId()) + '\0'] {
            return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&](const QString& process) {
                QFile commandLine("/proc/" + process + "/cmdline");
                return commandLine.open(QIODevice::ReadOnly) && commandLine.readAll().endsWith(ending);
            });
        };
        QVERIFY(hasWorker());
        parent.kill();
        QVERIFY(parent.waitForFinished());
        QTRY_VERIFY(!hasWorker());
    }

    void withoutAGpuOnlyANamedOneIsAnError() {
        StandIn standIn;
        standIn.setDeviceCount(0);
        const Run named = hansift("count -d d.txt t.txt --backend x64");
        QCOMPARE(named.status, 2);
        QVERIFY2(named.errors.contains("CUDA_ERROR_NO_DEVICE (100)") && named.errors.contains("CUDA_VISIBLE_DEVICES"),
                 qPrintable(named.errors));
        QVERIFY(named.output.isEmpty());
        QVERIFY(hansift("count -d d.txt t.txt --stats").errors.contains("backend:    cpu"));
        const QJsonArray rows = rowsOf(hansift("doctor --format jsonl").output, {"backend", "available"});
        QCOMPARE(rows, (QJsonArray{QJsonArray{"cpu", true}, QJsonArray{"x64", false}, QJsonArray{"win32", false}}));
    }

    void theDoctorFindsADamagedDictionary() {
        const ScratchFolder copy;
        const QString name = isWindows() ? "hansift.exe" : "hansift";
        const QDir programs(QCoreApplication::applicationDirPath());
        QVERIFY(QFile::copy(programs.filePath(name), copy.path(name)));
        QVERIFY(QFile::copy(programs.filePath("../share/hansift/builtin.hsd"), copy.path("builtin.hsd")));
        QCOMPARE(run(copy, {"doctor"}, {}, copy.path(name)).status, 0);

        copy.write("builtin.hsd", copy.read("builtin.hsd").replace("giraffe", "gazelle"));
        const Run result = run(copy, {"doctor"}, {}, copy.path(name));
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("is damaged"), qPrintable(result.errors));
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

    void badOptionsAreNamed_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("command") << "cuont" << "\"cuont\" is no command";
        QTest::newRow("option") << "count --modus all" << "modus";
        QTest::newRow("mode") << "count --mode best" << "words, longest, segment, all";
        QTest::newRow("fold") << "count --fold case,tone" << "\"tone\"";
        QTest::newRow("threads") << "count --threads 0" << "from 1";
        QTest::newRow("only first") << "count --only 1 -d d.txt" << "after the list";
        QTest::newRow("only nothing") << "count -d d.txt --only 7 t.txt" << "no entries of the category or level 7";
        QTest::newRow("extension") << "count -d d.txt t.txt -o out.xls" << "can't write .xls";
        QTest::newRow("empty") << "count -d d.txt -o  t.txt" << "after -o is empty";
        QTest::newRow("input twice") << "count -d -" << "both a list and a text";
        QTest::newRow("operand") << "doctor t.txt" << "takes no files";
        QTest::newRow("encoding") << "count -d d.txt --encoding klingon t.txt" << "klingon";
    }
    void badOptionsAreNamed() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Run result = hansift(arguments);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
    }

    void aRequestSurvivesTheCommandLine() {
        const Request request{.lists = {{"a b.csv", Role::Match, {}, {"table", "GBK", {Column::Ignored, Column::Word}}},
                                        {"hsk.txt", Role::Known, {"1", "2"}},
                                        {"-x", Role::Allow}},
                              .texts = {"-t.txt", "书"},
                              .textLayout = {"html", "Big5"},
                              .rules = {.foldCase = false, .foldScript = true, .insideWords = true},
                              .mode = Mode::All,
                              .joinLines = true,
                              .backend = Backend::Win32,
                              .device = 1,
                              .threads = 3};
        QCommandLineParser parser;
        parser.addOptions(requestOptions());
        QVERIFY(parser.parse(QStringList("hansift") << toArguments(request)));
        QVERIFY(requestFrom(parser) == request);
        QVERIFY(toArguments({}).empty());
    }

    void aCopiedCommandKeepsNamesAsText() {
        const QStringList words{"词表.txt", "a b", "$(x);it's", "‘q’"};
        QCOMPARE(toCommandLine(words, Shell::Posix), R"(词表.txt 'a b' '$(x);it'\''s' '‘q’')");
        QCOMPARE(toCommandLine(words, Shell::PowerShell), "词表.txt 'a b' '$(x);it''s' '‘‘q’’'");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
