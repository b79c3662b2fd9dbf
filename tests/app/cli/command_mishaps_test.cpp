// What can befall a command: each must be told clearly, and lose nothing.

#include "app/io/input.h"
#include "tests/app/cli/program_fixture.h"
#include "tests/support/packing.h"
#include "tests/support/pdf_samples.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <fstream>

using namespace hansift;
using namespace hansift::test;

class CommandMishapsTest : public ProgramFixture {
    Q_OBJECT

private slots:
    void oneBadTextDoesNotEndTheBatch() {
        const Run result = hansift("count -d d.txt gone.txt t.txt");
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("gone.txt"));
        QCOMPARE(result.output, "entry\tcount\n人\t2\n中国\t1\n");
    }

    void aFileInAFolderThatIsNoTextIsOnlySkipped() {
        folder().write("in/a.png", QByteArray("\x89PNG\r\n\x1A\n") + QByteArray(100, '\0'));
        folder().write("in/b.txt", "人");
        const Run result = hansift("count -d d.txt in");
        QCOMPARE(result.status, 0);
        QVERIFY(result.errors.contains("Skipped") && result.errors.contains("a.png"));
        folder().write("in/c.pdf", "%PDF-1.7\n");
        QCOMPARE(hansift("count -d d.txt in").status, 2);
    }

    void aPictureAmongPagesIsNamedAndMatchesKnowTheirPage() {
        folder().write("a.pdf", pdfOf({shown("人"), "/I Do", shown("中国"), shown("山人")}));
        const Run result = hansift("match -d d.txt a.pdf --fields entry,page");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output, "entry\tpage\n人\t1\n中国\t3\n人\t4\n");
        QVERIFY2(result.errors.contains("a.pdf") && result.errors.contains("2"), qPrintable(result.errors));
        QVERIFY(hansift("match -d d.txt a.pdf").output.contains("\tpage\n"));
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

    void aFolderWithoutAnyTextLeavesEarlierResultsAlone() {
        folder().write("out.csv", "earlier");
        folder().write("in/a.png", QByteArray("\x89PNG\r\n\x1A\n") + QByteArray(100, '\0'));
        QCOMPARE(hansift("count -d d.txt in -o out.csv").status, 2);
        QCOMPARE(folder().read("out.csv"), "earlier");
    }

    void pagesWorkbooksAndCardsNameWhatWasNotRead() {
        for (const QString command :
             {"match -o out.html", "count -o out.html", "pinyin -o out.html", "count -o out.anki"}) {
            QCOMPARE(hansift(command + " -d d.txt t.txt gone.txt").status, 2);
            QVERIFY2(folder().read(command.section(' ', -1)).contains("gone.txt"), qPrintable(command));
        }
        QCOMPARE(hansift("count -d d.txt t.txt gone.txt -o out.xlsx").status, 2);
        Input workbook = openInput(folder().path("out.xlsx"));
        QVERIFY(workbook.package && workbook.package->read("xl/worksheets/sheet2.xml").contains("gone.txt"));
        QCOMPARE(hansift("dict out.xlsx").output.count('\n'), 3);
    }

    void aThreadThatCannotStartHoldsNothingUp() {
        if (QSysInfo::kernelType() != "linux" || qEnvironmentVariableIsSet("ASAN_OPTIONS"))
            QSKIP("It takes a POSIX shell, and a program that runs under a cap on its addresses.");
        folder().write("long.txt", encoded(QByteArray("我们都是中国人，人人如此。\n").repeated(400'000), "GBK"));
        const Run result = shell(R"(ulimit -s 1000000; ulimit -v 2600000
                                    "$0" count -d d.txt --threads 4 --by file t.txt long.txt t.txt long.txt)");
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(result.output.count("long.txt\t中国\t400000"), 2);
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

    void noCommandAnswersFromADamagedDictionary() {
        const ScratchFolder copy;
        const QString name = isWindows() ? "hansift.exe" : "hansift";
        const QDir programs(QCoreApplication::applicationDirPath());
        QVERIFY(QFile::copy(programs.filePath(name), copy.path(name)));
        QVERIFY(QFile::copy(programs.filePath("../share/hansift/builtin.hsd"), copy.path("builtin.hsd")));
        QCOMPARE(run(copy, {"doctor"}, {}, copy.path(name)).status, 0);

        copy.write("builtin.hsd", copy.read("builtin.hsd").replace("giraffe", "gazelle"));
        for (const QString command : {"doctor", "match", "count", "split", "pinyin", "coverage"}) {
            const Run result = run(copy, {command}, "中国", copy.path(name));
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains("is damaged"), qPrintable(result.errors));
        }
    }
};

QTEST_GUILESS_MAIN(CommandMishapsTest)
#include "command_mishaps_test.moc"
