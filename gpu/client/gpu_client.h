#pragma once

#include "gpu/client/task_thread.h"
#include "gpu/client/worker.h"

#include <QSemaphore>

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <optional>

namespace hansift::gpu {

/// Keeps one device's worker warm between jobs, and replaces it when it fails. A worker belongs to a thread, so the
/// client has one of its own, which runs tasks in the order in which they come.
///
/// Only those tasks may touch the worker. Any thread may call the other functions.
class GpuClient {
public:
    GpuClient(QString program, u32 device, Deadlines deadlines = {});
    GpuClient(const GpuClient&) = delete;
    GpuClient& operator=(const GpuClient&) = delete;
    ~GpuClient();

    template <class Task>
    auto post(Task task) {
        auto packaged = std::make_shared<std::packaged_task<std::invoke_result_t<Task>()>>(std::move(task));
        m_thread.post([packaged] { (*packaged)(); });
        return packaged->get_future();
    }
    /// Starts the worker in the background. If that fails, the next task that needs it hears why. If the system
    /// has no thread to spare, the result never becomes ready.
    std::future<void> warmUp();
    /// Makes the next job start a worker itself, even if the warm-up has failed.
    void forgetWarmUp() { m_isWarmUpStale = true; }
    /// Has the worker free a job's memory, in the background.
    void endJob();
    u32 device() const { return m_device; }
    bool isWarm() const { return m_isWarm; }
    /// Ends the waiting for a worker that is slow to answer, which is then given up.
    void interrupt();
    /// A worker holds one job at a time.
    QSemaphore& jobPermit() { return m_jobPermit; }

    // For tasks:
    /// The running worker, or else a new one that has answered a known question. Throws a Fault or Cancelled.
    Worker& worker();
    /// A new worker with no device open, which the client doesn't keep.
    std::unique_ptr<Worker> startWorker() const;
    /// After any exception from the worker.
    void discardWorker();
    /// Spends one of the two restarts that a minute allows. Repeated resets of a GPU crash Windows.
    bool mayRestart();

private:
    QString m_program;
    u32 m_device;
    Deadlines m_deadlines;
    std::unique_ptr<Worker> m_worker;
    std::optional<Fault> m_warmUpFault;
    std::deque<std::chrono::steady_clock::time_point> m_restarts;
    std::atomic<bool> m_isWarm = false;
    std::atomic<bool> m_isWarmUpStale = false;
    std::atomic<bool> m_isInterrupted = false;
    QSemaphore m_jobPermit{1};
    TaskThread m_thread; ///< It comes last, so that its tasks have ended before the other members do.
};

} // namespace hansift::gpu
