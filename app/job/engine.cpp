#include "app/job/engine.h"

#include "app/job/gpu_advice.h"
#include "app/job/pipeline.h"
#include "core/cpu_matcher.h"
#include "gpu/client/gpu_matcher.h"

#include <numeric>

namespace hansift {
namespace {

/// Allow lists drop matches after the backend has found them, so counting has to go by spans.
class TotalsPass final : public Pass {
public:
    explicit TotalsPass(u32 entryCount) : totals(entryCount) {}

    void take(std::span<const Passage> passages, Turn& turn) override {
        turn.wait();
        for (const Passage& passage : passages)
            for (const Span& match : passage.matches)
                ++totals[indexOf(match.entry)];
    }

    Totals totals;
};

void runOn(Matcher& matcher, const Job& job, Pass* pass, const JobControl& control, Counted& result) {
    runPipeline(job, matcher, pass, control, result.report);
    const BackendTimes times = matcher.times();
    result.report.times.copyIn = times.copyIn;
    result.report.times.match = times.match;
    result.report.times.copyOut = times.copyOut;
    if (!pass)
        result.totals = matcher.totals();
}

Problem problemOf(const GpuFailure& failure, const QString& outcome) {
    return {Problem::Kind::Gpu, failure.message() + ' ' + outcome, failure.advice(), std::nullopt, failure.remedy()};
}

/// Backend::Auto says nothing of a GPU that simply isn't there.
bool isAbsent(const gpu::Fault& fault) {
    return fault.kind == gpu::Fault::Kind::NoDriver || fault.code == 100;
}

} // namespace

Engine::Engine() = default;
Engine::~Engine() = default;

gpu::GpuClient& Engine::client(Backend backend, u32 device) {
    const std::scoped_lock lock(m_mutex);
    auto& client = m_clients[{backend, device}];
    if (!client)
        client = std::make_unique<gpu::GpuClient>(
            QCoreApplication::applicationDirPath() + "/hansift-gpu-" + backendName(backend), device);
    return *client;
}

/// A GPU pays once it saves more time than it takes to start.
Backend Engine::choose(const Job& job, Output output) {
    if (job.backend != Backend::Auto)
        return job.backend;
    // Where spans are wanted, the host has as much to do after the GPU as in its place.
    const double secondsSavedPerByte = (output == Output::Totals ? 1 : 0.5) / (350e6 * job.threadCount());
    const auto bytes = static_cast<double>(std::min(job.bytes().value_or(0), job.sampleBytes.value_or(~u64{0})));
    constexpr double warmStart = 0.05;
    constexpr double coldStart = 0.5;
    const double saved = bytes * secondsSavedPerByte;
    return saved > coldStart || (saved > warmStart && client(Backend::X64, job.device).isWarm()) ? Backend::X64
                                                                                                 : Backend::Cpu;
}

void Engine::prepare(const Job& job, Output output) {
    if (const Backend backend = choose(job, output); backend != Backend::Cpu)
        client(backend, job.device).warmUp();
}

Counted Engine::count(const Job& job, const JobControl& control) {
    if (job.lexicon->allowed()) {
        TotalsPass pass(job.lexicon->entryCount());
        JobReport report = run(job, pass, control);
        return {std::move(pass.totals), std::move(report)};
    }
    Counted result = execute(job, nullptr, control);
    result.totals.resize(job.lexicon->entryCount());
    result.report.matches = std::accumulate(result.totals.begin(), result.totals.end(), u64{0});
    return result;
}

JobReport Engine::run(const Job& job, Pass& pass, const JobControl& control) {
    return execute(job, &pass, control).report;
}

Counted Engine::execute(const Job& job, Pass* pass, const JobControl& control) {
    const Stopwatch watch;
    Counted result{
        .report = {.backend = choose(job, pass ? Output::Spans : Output::Totals), .threads = job.threadCount()}};
    JobReport& report = result.report;
    const Backend chosen = report.backend;
    bool isForCpu = chosen == Backend::Cpu;
    try {
        if (!isForCpu)
            executeOnGpu(job, chosen, pass, control, result);
    } catch (const gpu::Cancelled&) {
        report.cancelled = true;
    } catch (const gpu::Fault& fault) {
        // Where the CPU may step in, the lanes don't throw: so nothing has been read yet.
        if (job.backend != Backend::Auto && !job.mayUseCpu)
            throw GpuFailure(fault, chosen);
        if (job.backend != Backend::Auto || !isAbsent(fault))
            report.problems.push_back(problemOf({fault, chosen}, GpuFailure::tr("The CPU did the job instead.")));
        report.times.start = watch.elapsed();
        isForCpu = true;
    }
    if (isForCpu) {
        report.backend = Backend::Cpu;
        CpuMatcher matcher(job.lexicon->table(), job.mode, report.threads);
        runOn(matcher, job, pass, control, result);
    }
    report.times.wall = watch.elapsed();
    return result;
}

void Engine::executeOnGpu(const Job& job, Backend backend, Pass* pass, const JobControl& control, Counted& result) {
    const Stopwatch starting;
    JobReport& report = result.report;
    const Output output = pass ? Output::Spans : Output::Totals;
    // A lane spends most of its time waiting for the GPU, so a core keeps several going. But pinning them takes time.
    constexpr u64 lanesPerThread = 3;
    const u64 lanesNeeded = job.bytes().value_or(~u64{0}) / gpu::GpuMatcher::laneBytes(output) + 2;
    gpu::GpuMatcher matcher(client(backend, job.device), job.lexicon->table(),
                            {.mode = job.mode,
                             .output = output,
                             .laneCount = static_cast<u32>(std::min<u64>(lanesPerThread * report.threads, lanesNeeded)),
                             .mayUseCpu = job.mayUseCpu || job.backend == Backend::Auto,
                             .stop = control.stop});
    report.times.start = starting.elapsed();
    report.device = QString::fromUtf8(matcher.device().name.view());
    runOn(matcher, job, pass, control, result);

    for (const gpu::Fault& fault : matcher.faults()) {
        const bool wasLast = matcher.wasGivenUp() && &fault == &matcher.faults().back();
        report.problems.push_back(problemOf({fault, backend}, wasLast ? GpuFailure::tr("The CPU finished the job.")
                                                                      : GpuFailure::tr("A new worker took over.")));
    }
    if (matcher.wasGivenUp())
        report.backend = Backend::Cpu;
}

} // namespace hansift
