#include "app/engine/job_run.h"

#include "app/base/logging.h"
#include "app/engine/gpu_advice.h"
#include "core/cpu_matcher.h"

#include <algorithm>
#include <cmath>

namespace hansift {
namespace {

using namespace std::chrono_literals;

bool isReady(const auto& future) {
    return future.valid() && future.wait_for(0s) == std::future_status::ready;
}

Problem problemOf(const GpuFailure& failure, const QString& outcome) {
    return {Problem::Kind::Gpu, failure.message() + ' ' + outcome, failure.advice(), std::nullopt, failure.remedy()};
}

/// Backend::Auto says nothing of a GPU that simply isn't there.
bool isAbsent(const gpu::Fault& fault) {
    return fault.kind == gpu::Fault::Kind::NoDriver || fault.code == 100;
}

} // namespace

JobRun::JobRun(const Job& job, Pass* pass, const JobControl& control, gpu::GpuClient& client)
    : m_job(job), m_pass(pass), m_control(control), m_client(client), m_payoff(job, output()),
      m_result{.report = {.threads = job.threadCount()}}, m_pipeline(job, pass, control, m_result.report) {}

CountResult JobRun::run() && {
    const bool hasEnded =
        m_job.backend == Backend::Auto && runOnCpu([this](const Progress& progress) { return isTimeForGpu(progress); });
    if (m_job.backend != Backend::Auto)
        qCInfo(backendLog) << backendName(m_job.backend) << "was asked for";
    else if (hasEnded)
        qCInfo(backendLog) << "The CPU did the job, since"
                           << (m_gpuStart.valid() || m_workerStart.valid()
                                   ? "no GPU was ready before its end"
                                   : "it was too short to repay the start of a GPU");
    else
        qCInfo(backendLog) << "The GPU takes over after" << toMilliseconds(m_watch.elapsed())
                           << "ms, since the CPU's speed shows that the rest repays its start";
    if (!hasEnded && (m_job.backend == Backend::Cpu || !tryGpu()))
        runOnCpu();
    m_client.forgetWarmUp();
    m_pipeline.finish();
    m_result.report.times.wall = m_watch.elapsed();
    return std::move(m_result);
}

/// Starts the GPU when the CPU's speed shows that it will pay, and says so when it is ready.
bool JobRun::isTimeForGpu(const Progress& progress) {
    if (m_gpuStart.valid())
        return isReady(m_gpuStart);
    m_payoff.update(m_watch.elapsed(), progress.done);
    if (!m_workerStart.valid() && m_payoff.repaysDriver())
        m_workerStart = m_client.warmUp();
    if (m_payoff.repaysJob() && (m_client.isWarm() || isReady(m_workerStart)) && m_client.jobPermit().available() != 0)
        m_gpuStart = std::async(std::launch::async | std::launch::deferred, [this] { return startGpu(); });
    return false;
}

bool JobRun::runOn(Matcher& matcher, Pipeline::Condition isEnough) {
    const bool hasEnded = m_pipeline.run(matcher, std::move(isEnough));
    StageTimes& times = m_result.report.times;
    const auto [copyIn, match, copyOut] = matcher.times();
    times.copyIn += copyIn;
    times.match += match;
    times.copyOut += copyOut;
    if (!m_pass && m_result.totals.empty())
        m_result.totals = matcher.totals();
    else if (!m_pass)
        std::ranges::transform(m_result.totals, matcher.totals(), m_result.totals.begin(), std::plus());
    return hasEnded;
}

bool JobRun::runOnCpu(Pipeline::Condition isEnough) {
    CpuMatcher matcher(m_job.lexicon->table(), m_job.mode, m_result.report.threads);
    return runOn(matcher, std::move(isEnough));
}

bool JobRun::tryGpu() {
    const Stopwatch watch;
    try {
        runOnGpu();
    } catch (const gpu::Cancelled&) { // NOLINT(bugprone-empty-catch): the report will say so
    } catch (const gpu::Fault& fault) {
        qCInfo(backendLog) << "The GPU failed:" << GpuFailure(fault, gpuBackend()).message();
        if (!mayUseCpu())
            throw GpuFailure(fault, gpuBackend());
        // Where the CPU may step in, the lanes don't throw: so the GPU has not begun.
        if (m_job.backend != Backend::Auto || !isAbsent(fault))
            m_result.report.problems.push_back(
                problemOf({fault, gpuBackend()}, GpuFailure::tr("The CPU did the job instead.")));
        m_result.report.times.start = watch.elapsed();
        return false;
    }
    return true;
}

std::unique_ptr<gpu::GpuMatcher> JobRun::startGpu() const {
    // A lane spends most of its time waiting for the GPU, so a core keeps several going. But pinning one takes as long
    // as matching a chunk in it, so lanes and the chunks of each are best about equal in number.
    constexpr double lanesPerThread = 3;
    const u64 chunks = m_job.bytes().value_or(~u64{0}) / gpu::GpuMatcher::laneBytes(output());
    const double lanes = std::min(lanesPerThread * m_job.threadCount(), std::sqrt(2 * static_cast<double>(chunks)) + 2);
    return std::make_unique<gpu::GpuMatcher>(m_client, m_job.lexicon->table(),
                                             gpu::GpuMatcher::Settings{.mode = m_job.mode,
                                                                       .output = output(),
                                                                       .laneCount = static_cast<u32>(lanes),
                                                                       .mayUseCpu = mayUseCpu(),
                                                                       .stop = m_control.stop});
}

void JobRun::runOnGpu() {
    const Stopwatch starting;
    JobOutcome& report = m_result.report;
    const auto started = m_gpuStart.valid() ? m_gpuStart.get() : startGpu();
    gpu::GpuMatcher& matcher = *started;
    report.times.start = starting.elapsed();
    report.device = QString::fromUtf8(matcher.device().name.view());
    runOn(matcher);

    report.backend = matcher.wasGivenUp() ? Backend::Cpu : gpuBackend();
    for (const gpu::Fault& fault : matcher.faults()) {
        const bool wasLast = matcher.wasGivenUp() && &fault == &matcher.faults().back();
        report.problems.push_back(problemOf({fault, gpuBackend()}, wasLast
                                                                       ? GpuFailure::tr("The CPU finished the job.")
                                                                       : GpuFailure::tr("A new worker took over.")));
    }
}

} // namespace hansift
