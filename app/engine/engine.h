#pragma once

#include "app/engine/pass.h"

#include <map>
#include <mutex>

namespace hansift {

namespace gpu {
class GpuClient;
}

struct CountResult {
    Totals totals;
    JobOutcome report;
};

/// Runs jobs, and keeps the GPU's workers warm between them. Any thread may use it, and several at once.
///
/// A call returns when its job has ended. It throws a GpuFailure if a GPU that the job insists on can't do it; what
/// goes wrong with a single text is in the report instead.
class Engine {
public:
    /// The folder has the GPU's workers and the built-in dictionary.
    explicit Engine(const QString& programFolder);
    ~Engine();

    const BuiltinFile& builtin() const { return m_builtin; }

    CountResult count(const Job& job, const JobControl& control = {});
    JobOutcome run(const Job& job, Pass& pass, const JobControl& control = {});

    /// Starts the GPU in the background if the job is likely to use one, which hides the wait behind reading the
    /// lists. The job needs no lexicon yet.
    void prepare(const Job& job, std::span<const ListSource> lists, Output output);

    gpu::GpuClient& client(Backend backend, u32 device);

private:
    gpu::GpuClient& clientFor(const Job& job);

    QString m_programFolder;
    BuiltinFile m_builtin;
    std::mutex m_mutex;
    std::map<std::pair<Backend, u32>, std::unique_ptr<gpu::GpuClient>> m_clients;
};

} // namespace hansift
