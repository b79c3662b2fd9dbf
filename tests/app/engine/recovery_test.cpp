// What happens when the GPU fails, shown with the stand-in driver.

#include "app/engine/diagnostics/doctor.h"
#include "app/engine/gpu_advice.h"
#include "gpu/client/gpu_matcher.h"
#include "gpu/worker/driver_api.h"
#include "gpu/worker/pacer.h"
#include "tests/support/jobs.h"
#include "tests/support/stand_in.h"

#include <QTest>
#include <QThread>

using namespace hansift;
using namespace hansift::test;
using namespace std::chrono_literals;
using Effect = StandIn::Fault::Effect;

namespace {

constexpr std::array errorCodes{2, 35, 36, 46, 100, 101, 200, 209, 218, 221, 222, 700, 701, 702, 719, 803, 999};

/// A worker asks its known question with three launches, so this one is in the middle of a job.
constexpr int midJobLaunch = 6;

struct Outcome {
    std::optional<GpuFailure> failure;
    JobOutcome report;
    bool isExact = false;

    QString messages() const {
        QString all = failure ? failure->message() : QString();
        for (const Problem& problem : report.problems)
            all += problem.message + '\n';
        return all;
    }
};

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    Job m_job;
    std::vector<Match> m_expected;

    Outcome run(Output output, bool mayUseCpu = false, Backend backend = Backend::X64) const {
        Engine engine(programFolder());
        Job job = m_job;
        job.backend = backend;
        job.mayUseCpu = mayUseCpu;
        Outcome outcome;
        try {
            if (output == Output::Totals) {
                const CountResult counted = engine.count(job);
                outcome.report = counted.report;
                outcome.isExact = counted.totals == totalsOf(m_expected, job.lexicon->entryCount());
            } else {
                Collector collector;
                outcome.report = engine.run(job, collector);
                outcome.isExact = collector.texts[TextId{0}].matches == m_expected;
            }
        } catch (const GpuFailure& failure) {
            outcome.failure = failure;
        }
        return outcome;
    }

    static void addOutputs() {
        QTest::addColumn<Output>("output");
        QTest::newRow("totals") << Output::Totals;
        QTest::newRow("spans") << Output::Spans;
    }

    static DeviceReport examineX64() {
        Engine engine(programFolder());
        return Doctor::examine(engine)[1];
    }

private slots:
    void initTestCase() {
        const std::vector<Term> terms{{U"中国"}, {U"中"}, {U"国人"}, {U"人"}};
        std::u32string text;
        for (int line = 0; line < 900; ++line)
            text += line % 3 == 0 ? U"中国人，国人\n" : U"人在中间\n";
        m_expected = Reference(terms, {}).match(text, Mode::Longest);
        m_job = {.lexicon = std::make_shared<Lexicon>(std::vector{listOf(terms)}, MatchRules{}),
                 .texts = listTexts({m_folder.write("text.txt", toUtf8(text))}),
                 .threads = 2,
                 .chunkBytes = 300};
    }

    void eachErrorAtEachCall_data() {
        QTest::addColumn<QByteArray>("call");
#define HANSIFT_ROW(name, parameters)                                                                                  \
    if (!QByteArray(#name).startsWith("cuGetError") && QByteArray(#name) != "cuDeviceGetCount")                        \
        QTest::newRow(#name) << QByteArray(#name);
        HANSIFT_CUDA_FUNCTIONS(HANSIFT_ROW)
    }
    void eachErrorAtEachCall() {
        QFETCH(const QByteArray, call);
        for (std::size_t index = 0; index < errorCodes.size(); ++index) {
            // Starting a process is slow on Windows, and nothing here is particular to it.
            if (gpuBackends().size() > 1 && index % 8 != 5)
                continue;
            const int code = errorCodes[index];
            StandIn standIn;
            standIn.inject({.call = call, .code = code});
            const Outcome outcome = run(index % 2 == 0 ? Output::Totals : Output::Spans);
            const QString messages = outcome.messages();
            QVERIFY(standIn.hasStruck());
            QVERIFY2(outcome.isExact || (outcome.failure && !outcome.failure->advice().isEmpty()),
                     qPrintable(messages));
            // The worker has its own answer to some failures; any other must be told as it was.
            const bool mayPassUnsaid = call.startsWith("cuMemHost") || call == "cuMemFree_v2" ||
                                       call.contains("Destroy") || (call == "cuMemAlloc_v2" && code == 2) ||
                                       call == "cuModuleLoadDataEx";
            QVERIFY2(messages.contains(QString("(%1)").arg(code)) || (mayPassUnsaid && messages.isEmpty()),
                     qPrintable(messages));
        }
    }

    void eachErrorInMidJob_data() { addOutputs(); }
    void eachErrorInMidJob() {
        QFETCH(const Output, output);
        const std::array calls{"cuLaunchKernel", "cuMemcpyHtoDAsync_v2", "cuMemcpyDtoHAsync_v2", "cuStreamSynchronize",
                               "cuEventElapsedTime"};
        for (std::size_t index = 0; index < errorCodes.size(); ++index) {
            StandIn standIn;
            const QByteArray call = calls[index % calls.size()];
            standIn.inject({.call = call, .code = errorCodes[index], .nth = call == calls[0] ? midJobLaunch : 40});
            const Outcome outcome = run(output);
            QVERIFY2(outcome.isExact, qPrintable(outcome.messages()));
            QCOMPARE(outcome.report.backend, Backend::X64);
            QVERIFY2(outcome.messages().contains(QString("(%1)").arg(errorCodes[index])), call);
        }
    }

    void everyCodeOfTheTableHasItsOwnAdvice() {
        const auto adviceFor = [](int code, Backend backend = Backend::X64) {
            return GpuFailure({.kind = gpu::Fault::Kind::Cuda, .code = code}, backend).advice();
        };
        for (const int code : errorCodes)
            QVERIFY(adviceFor(code) != adviceFor(12345));
        QVERIFY(adviceFor(702).contains("watchdog"));
        QVERIFY(adviceFor(100, Backend::Win32).contains("too new"));
    }

    void anUnknownCodeKeepsItsNameAndText() {
        StandIn standIn;
        standIn.inject({.call = "cuCtxCreate_v2", .code = 12345});
        QCOMPARE(run(Output::Totals).messages(),
                 "GPU x64 failed while opening the device: CUDA_ERROR_OF_THE_STAND_IN (12345), the stand-in was asked "
                 "to fail [cuCtxCreate_v2].");
    }

    void aKernelsErrorIsNotBlamedOnTheCopyAfterIt_data() { addOutputs(); }
    void aKernelsErrorIsNotBlamedOnTheCopyAfterIt() {
        QFETCH(const Output, output);
        StandIn standIn;
        standIn.inject({.call = "cuLaunchKernel", .effect = Effect::Late, .code = 702, .nth = midJobLaunch});
        const Outcome outcome = run(output);
        QVERIFY(outcome.isExact);
        QVERIFY2(outcome.messages().contains("while matching: CUDA_ERROR_LAUNCH_TIMEOUT (702), the launch timed out"),
                 qPrintable(outcome.messages()));
    }

    void aCrashedWorkerIsReplaced_data() { addOutputs(); }
    void aCrashedWorkerIsReplaced() {
        QFETCH(const Output, output);
        for (const Backend backend : gpuBackends()) {
            StandIn standIn;
            // By then the worker has written the batch's totals, which must not count.
            standIn.inject({.call = "cuEventElapsedTime", .effect = Effect::Crash, .nth = 14, .strikes = 2});
            const Outcome outcome = run(output, false, backend);
            QVERIFY(outcome.isExact);
            QCOMPARE(outcome.report.backend, backend);
            QCOMPARE(outcome.messages().count("ended unexpectedly. A new worker took over."), 2);
        }
    }

    void theThirdFailureInAMinuteEndsTheGpusPart_data() { addOutputs(); }
    void theThirdFailureInAMinuteEndsTheGpusPart() {
        QFETCH(const Output, output);
        for (const bool mayUseCpu : {true, false}) {
            StandIn standIn;
            standIn.inject(
                {.call = "cuLaunchKernel", .effect = Effect::Late, .code = 719, .nth = midJobLaunch, .strikes = 9});
            const Outcome outcome = run(output, mayUseCpu);
            QCOMPARE(outcome.isExact, mayUseCpu);
            QCOMPARE(outcome.failure.has_value(), !mayUseCpu);
            QCOMPARE(outcome.messages().count("(719)"), mayUseCpu ? 3 : 1);
            QCOMPARE(outcome.messages().contains("The CPU finished the job."), mayUseCpu);
            QCOMPARE(outcome.report.backend, Backend::Cpu);
        }
    }

    void aHungWorkerIsReplaced() {
        StandIn standIn;
        standIn.inject({.call = "cuLaunchKernel", .effect = Effect::Hang, .nth = 4});
        gpu::GpuClient client(QCoreApplication::applicationDirPath() + "/hansift-gpu-x64", 0, {.answer = 2s});
        gpu::GpuMatcher matcher(client, m_job.lexicon->table(), {Mode::Longest, Output::Totals, 1});
        matcher.lane(0).count({"中国人"});
        QCOMPARE(matcher.totals(), (Totals{1, 0, 0, 1}));
        QVERIFY(!matcher.faults().empty());
        QCOMPARE(matcher.faults().front().kind, gpu::Fault::Kind::Hung);
    }

    void cancellingEndsTheWaitForAHungWorker() {
        StandIn standIn;
        standIn.inject({.call = "cuLaunchKernel", .effect = Effect::Hang, .nth = midJobLaunch});
        Engine engine(programFolder());
        Job job = m_job;
        job.backend = Backend::X64;
        std::stop_source stop;
        auto running = std::async(std::launch::async, [&] { return engine.count(job, {stop.get_token()}).report; });
        QTRY_VERIFY_WITH_TIMEOUT(standIn.hasStruck(), 30'000);
        stop.request_stop();
        const JobOutcome report = running.get();
        QVERIFY(report.cancelled && report.problems.empty());
        QCOMPARE(engine.count(job).totals, totalsOf(m_expected, job.lexicon->entryCount()));
    }

    void autoHandsALongJobOverToTheGpuIfThatWorks() {
        for (const int devices : {1, 0}) {
            StandIn standIn;
            standIn.setDeviceCount(devices);
            Engine engine(programFolder());
            engine.client(Backend::X64, 0).warmUp().wait();
            const auto dawdle = [](const Progress&) { QThread::msleep(50); };
            const CountResult counted = engine.count(m_job, {.onProgress = dawdle});
            QCOMPARE(counted.report.backend, devices == 1 ? Backend::X64 : Backend::Cpu);
            QCOMPARE(counted.totals, totalsOf(m_expected, m_job.lexicon->entryCount()));
            QVERIFY(counted.report.problems.empty());
        }
    }

    void aWarmUpThatFailedForAnEarlierJobFailsNoOther() {
        StandIn driver;
        driver.inject({.call = "cuInit", .code = 999});
        Engine engine(programFolder());
        engine.client(Backend::X64, 0).warmUp().wait();
        QVERIFY(driver.hasStruck());
        Job job = m_job;
        job.backend = Backend::X64;
        engine.prepare(job, {}, Output::Totals);
        QCOMPARE(engine.count(job).report.backend, Backend::X64);
    }

    void aKernelThatNeverRanIsNoticed() {
        for (const int nth : {1, midJobLaunch}) {
            StandIn standIn;
            standIn.inject({.call = "cuLaunchKernel", .effect = Effect::Nothing, .nth = nth});
            const Outcome outcome = run(Output::Totals, true);
            QVERIFY(outcome.isExact);
            QCOMPARE(outcome.report.backend, Backend::Cpu);
            QVERIFY(outcome.messages().contains("wrong answer"));
        }
    }

    void littleMemoryShrinksTheBuffers() {
        StandIn standIn;
        standIn.setMegabytes(7); // The table fits with a slot in each bank, but not with two.
        const Outcome outcome = run(Output::Totals);
        QVERIFY2(outcome.isExact && outcome.messages().isEmpty(), qPrintable(outcome.messages()));
        standIn.setMegabytes(2);
        QVERIFY(run(Output::Totals).messages().contains("while allocating memory: CUDA_ERROR_OUT_OF_MEMORY (2)"));
    }

    void memoryThatCantBePinnedIsUsedAsItIs() {
        StandIn standIn;
        standIn.inject({.call = "cuMemHostRegister_v2", .code = 2, .strikes = 10});
        const Outcome outcome = run(Output::Spans);
        QVERIFY(outcome.isExact && outcome.messages().isEmpty());
    }

    void aRefusedFatbinGivesWayToPtx() {
        StandIn standIn;
        if (examineX64().facts[5].value.contains("PTX"))
            QSKIP("This build has no fatbin, as there was no CUDA Toolkit.");
        standIn.inject({.call = "cuModuleLoadDataEx", .code = 209});
        const DeviceReport report = examineX64();
        QVERIFY(report.isAvailable() && report.facts[5].value.contains("PTX"));
    }

    void aCardThatIsTooOldIsSaidToBe() {
        StandIn standIn;
        standIn.setCapability(3);
        for (const Backend backend : gpuBackends()) {
            const auto failure = run(Output::Totals, false, backend).failure;
            QVERIFY(failure && failure->advice().startsWith("The card is too old"));
        }
    }

    void theUserPicksAmongSeveralGpus() {
        StandIn standIn;
        standIn.setDeviceCount(2);
        Engine engine(programFolder());
        QCOMPARE(Doctor::examine(engine)[2].device, "Stand-in 1");
        Job job = m_job;
        job.backend = Backend::X64;
        job.device = 1;
        QCOMPARE(engine.count(job).report.device, "Stand-in 1");
        job.device = 2;
        QVERIFY_THROWS_EXCEPTION(GpuFailure, engine.count(job));
    }

    void theDoctorNamesTheBrokenLink_data() {
        QTest::addColumn<QByteArray>("call");
        QTest::addColumn<int>("nth");
        QTest::addColumn<QString>("link");
        QTest::newRow("copy") << QByteArray("cuMemcpyDtoHAsync_v2") << 1 << "copying between";
        QTest::newRow("sum") << QByteArray("cuLaunchKernel") << 1 << "running a kernel";
        QTest::newRow("hand-over") << QByteArray("cuLaunchKernel") << 2 << "atomic operations";
        QTest::newRow("match") << QByteArray("cuLaunchKernel") << 3 << "the matcher itself";
    }
    void theDoctorNamesTheBrokenLink() {
        QFETCH(const QByteArray, call);
        QFETCH(const int, nth);
        QFETCH(const QString, link);
        StandIn standIn;
        standIn.inject({.call = call, .effect = Effect::Nothing, .nth = nth});
        const DeviceReport report = examineX64();
        QVERIFY2(report.reason.contains(link), qPrintable(report.reason));
        QVERIFY(!report.checks.back().passed);
    }

    void launchesFollowTheMeasuredSpeed() {
        gpu::Pacer pacer(Mode::Longest, 10);
        QCOMPARE(pacer.tilesToLaunch(5600, 5), 10U);
        pacer.record(10, 1us);
        QCOMPARE(pacer.tilesToLaunch(5600, 5), 80U);
        pacer.record(1000, 10ms);
        QCOMPARE(pacer.tilesToLaunch(5600, 5), 50U);
        pacer.record(1000, 10s);
        QCOMPARE(pacer.tilesToLaunch(5600, 5), 10U);
    }

    void aLaunchGivesItsBlocksEqualSharesThatTheyCanCount() {
        gpu::Pacer pacer(Mode::Longest, 100);
        QCOMPARE(pacer.tilesToLaunch(99, 30), 99U);
        QCOMPARE(pacer.tilesToLaunch(130, 30), 60U);
        QCOMPARE(pacer.tilesToLaunch(9000, 1), gpu::maxTilesPerBlock);
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "recovery_test.moc"
