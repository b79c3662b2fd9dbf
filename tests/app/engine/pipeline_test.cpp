#include "app/engine/engine.h"
#include "app/engine/gpu_payoff_estimate.h"
#include "app/engine/pipeline/pipeline.h"
#include "app/engine/rematcher.h"
#include "tests/support/jobs.h"
#include "tests/support/packing.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

#include <thread>

using namespace hansift;
using namespace hansift::test;

class PipelineTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    Engine m_engine{programFolder()};

    Job jobOf(const QByteArray& text) const {
        return {.lexicon = std::make_shared<Lexicon>(std::vector{listOf({{U"中国"}, {U"人"}})}, MatchRules{}),
                .texts = listTexts({m_folder.write("a.txt", text), m_folder.write("b.txt", "人")}),
                .backend = Backend::Cpu,
                .threads = 4,
                .chunkBytes = 1000};
    }

private slots:
    void progressEndsAtTheSizeOfTheFiles() {
        const Job job = jobOf(QByteArray("中国人\n").repeated(5000));
        std::vector<u64> steps;
        m_engine.count(job, {.onProgress = [&steps](const Progress& progress) { steps.push_back(progress.done); }});
        QVERIFY(steps.size() > 10 && std::ranges::is_sorted(steps));
        QCOMPARE(steps.back(), job.bytes().value_or(0));
    }

    void cancellingAtAnyChunkEndsTheJob() {
        const Job job = jobOf(QByteArray("中国人\n").repeated(5000));
        for (u64 chunks = 1; chunks < 30; chunks += 3) {
            std::stop_source stop;
            Collector collector;
            const auto onProgress = [&](const Progress& progress) {
                if (progress.done >= chunks * job.chunkBytes)
                    stop.request_stop();
            };
            const JobOutcome report = m_engine.run(job, collector, {stop.get_token(), onProgress});
            QVERIFY(report.cancelled && !report.isComplete() && report.bytes < 50'000);
            QVERIFY(collector.texts[TextId{0}].isConsistent);
        }
    }

    void aTextThatChangesDuringTheRunIsReported_data() {
        QTest::addColumn<qint64>("newSize");
        QTest::newRow("removed") << qint64{-1};
        QTest::newRow("shortened") << qint64{20'000};
        QTest::newRow("lengthened") << qint64{90'000};
    }
    void aTextThatChangesDuringTheRunIsReported() {
        QFETCH(const qint64, newSize);
        Job job = jobOf(QByteArray("中国人\n").repeated(5000));
        job.threads = 1;
        bool hasChanged = false;
        const auto change = [&](const Progress&) {
            const QString path = job.texts[0].path;
            hasChanged = hasChanged || (newSize < 0 ? QFile::remove(path) : QFile::resize(path, newSize));
        };
        Collector collector;
        const JobOutcome report = m_engine.run(job, collector, {.onProgress = change});
        QVERIFY(hasChanged && !report.isComplete());
        QCOMPARE(report.problems.size(), 1U);
        QVERIFY(report.problems[0].message.contains("a.txt"));
        QVERIFY(report.problems[0].message.endsWith("Matches and totals include its part before that."));
        QCOMPARE(collector.texts[TextId{1}].matches.size(), 1U);
    }

    void textsThatAreReadAheadGiveTheSame() {
        QByteArray text;
        for (u32 line = 1; line <= 40'000; ++line)
            text += "我们的中国人" + QByteArray::number(line * line) + '\n';
        const QByteArray packed = gzipped(text);
        Job job = jobOf({});
        job.texts = listTexts({m_folder.write("1.txt", text), m_folder.write("2.txt", encoded(text, "GB18030")),
                               m_folder.write("3.gz", packed.chopped(1000)), m_folder.write("4.gz", packed)});
        Collector collector;
        const JobOutcome report = m_engine.run(job, collector);
        for (const u32 whole : {0, 1, 3})
            QVERIFY(collector.texts[TextId{whole}].content == text.toStdString());
        QCOMPARE(report.problems.size(), 1U);
        const std::string& beforeDamage = collector.texts[TextId{2}].content;
        QVERIFY(std::ssize(beforeDamage) > text.size() / 2 && text.startsWith(beforeDamage));
    }

    void anExceptionOfThePassReachesTheCaller() {
        struct Failing : Pass {
            void take(std::span<const Passage> passages, Turn& turn) override {
                if (passages[0].block.offset > 9000)
                    throw Failure("full");
                turn.wait();
            }
        } pass;
        QVERIFY_THROWS_EXCEPTION(Failure, m_engine.run(jobOf(QByteArray("中国人\n").repeated(5000)), pass));
    }

    void stepsAreDoneInTurnAndFailOnTheirOwnThread() {
        Turnstile turnstile;
        std::vector<u32> order;
        std::vector<u32> failures(12);
        const auto pass = [&](u32 ticket) {
            Turn turn(turnstile, ticket);
            if (ticket % 4 == 1)
                return;
            if (ticket % 4 == 2)
                turn.wait();
            try {
                turn.finishWith([&] {
                    order.push_back(ticket);
                    if (ticket % 4 == 3)
                        throw Failure("full");
                });
            } catch (const Failure&) {
                ++failures[ticket];
            }
        };
        std::vector<std::jthread> threads;
        for (u32 ticket = 12; ticket-- != 0;)
            threads.emplace_back(pass, ticket);
        threads.clear();
        QCOMPARE(order, (std::vector<u32>{0, 2, 3, 4, 6, 7, 8, 10, 11}));
        QCOMPARE(failures, (std::vector<u32>{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}));
    }

    void theGpuIsStartedOnlyForAJobThatRepaysIt() {
        using namespace std::chrono_literals;
        // A CPU that does little for 10 ms, and then 4 MB in each.
        const auto firstTime = [](u64 megabytes, bool (GpuPayoffEstimate::*repays)() const) {
            GpuPayoffEstimate payoff({.texts = {{.size = megabytes * 1'000'000}}}, Output::Totals);
            for (u64 time = 1, done = 0; done < megabytes * 1'000'000; ++time) {
                payoff.update(time * 1ms, done += time <= 10 ? 1'000'000 : 4'000'000);
                if ((payoff.*repays)())
                    return time;
            }
            return u64{0};
        };
        QCOMPARE(firstTime(1000, &GpuPayoffEstimate::repaysDriver), 0U);
        QCOMPARE(firstTime(1300, &GpuPayoffEstimate::repaysDriver), 30U);
        QCOMPARE(firstTime(100, &GpuPayoffEstimate::repaysJob), 0U);
        QCOMPARE(firstTime(1000, &GpuPayoffEstimate::repaysJob), 1U);
    }

    void countsGoBeyondSixteenBits() {
        Job job = jobOf(QByteArray("人").repeated(200'000));
        job.threads = 1;
        QCOMPARE(m_engine.count(job).totals, (Totals{0, 200'001}));
    }

    void aJobCanChangeItsMatcherHalfWay() {
        const Job job = jobOf(QByteArray("中国人\n").repeated(5000));
        const JobControl control;
        JobOutcome report;
        Collector collector;
        Pipeline pipeline(job, &collector, control, report);
        CpuMatcher first(job.lexicon->table(), job.mode, 3);
        CpuMatcher second(job.lexicon->table(), job.mode, 2);
        QVERIFY(!pipeline.run(first, [](const Progress& progress) { return progress.done > 20'000; }));
        QVERIFY(report.matches < 10'000);
        QVERIFY(pipeline.run(second));
        QVERIFY(collector.texts[TextId{0}].isConsistent);
        QCOMPARE(report.matches, 10'001U);
    }

    void aBlockCanBeMatchedAgainOnItsOwn() {
        Job job = jobOf(QByteArray("中\n国人\xFF").repeated(2000));
        job.texts[0].request.encoding = "UTF-8";
        job.joinLines = true;
        Collector collector;
        m_engine.run(job, collector);
        Rematcher rematcher(job);
        std::size_t matches = 0;
        for (const Block& block : collector.texts[TextId{0}].blocks)
            matches += rematcher.match({job.texts[0].path}, job.texts[0].size.value_or(0), block).matches.size();
        QCOMPARE(matches, 4000U);
    }

    void positionsCountEveryKindOfLineEnd() {
        QCOMPARE(Position{}.after("a\r\n𠮷\r\r\n\nbé"), (Position{10, 5, 3}));
        QCOMPARE((Position{7, 2, 4}.after(std::string(300, 'x'))), (Position{307, 2, 304}));
    }
};

QTEST_GUILESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
