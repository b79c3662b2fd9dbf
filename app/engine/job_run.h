#pragma once

#include "app/engine/engine.h"
#include "app/engine/gpu_payoff_estimate.h"
#include "app/engine/pipeline/pipeline.h"
#include "gpu/client/gpu_matcher.h"

#include <future>

namespace hansift {

/// One run of a job, on whichever backends it comes to use.
///
/// It belongs to the caller's thread. Only its test of whether to pause runs on the lanes' threads, under the
/// Pipeline's mutex.
class JobRun {
public:
    JobRun(const Job& job, Pass* pass, const JobControl& control, gpu::GpuClient& client);

    /// Throws a GpuFailure if a GPU that the job insists on can't do it.
    CountResult run() &&;

private:
    Output output() const { return m_pass ? Output::Spans : Output::Totals; }
    bool mayUseCpu() const { return m_job.mayUseCpu || m_job.backend == Backend::Auto; }
    Backend gpuBackend() const { return m_job.backend == Backend::Auto ? Backend::X64 : m_job.backend; }

    // These return whether the job has ended.
    bool runOn(Matcher& matcher, Pipeline::Condition isEnough = {});
    bool runOnCpu(Pipeline::Condition isEnough = {});
    bool tryGpu();

    std::unique_ptr<gpu::GpuMatcher> startGpu() const;
    void runOnGpu();
    bool isTimeForGpu(const Progress& progress);

    const Job& m_job;
    Pass* m_pass;
    const JobControl& m_control;
    gpu::GpuClient& m_client;
    Stopwatch m_watch;
    GpuPayoffEstimate m_payoff;
    CountResult m_result;
    Pipeline m_pipeline;
    // While the CPU works, first the worker starts, and then the job on it.
    std::future<void> m_workerStart;
    std::future<std::unique_ptr<gpu::GpuMatcher>> m_gpuStart;
};

} // namespace hansift
