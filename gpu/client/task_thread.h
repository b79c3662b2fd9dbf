#pragma once

#include <QThread>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace hansift::gpu {

/// One thread that runs tasks in the order in which they come. It starts with the first task. Any thread may use it.
///
/// A QThreadPool would not do: when the system refuses it a thread, it keeps the task and waits for it forever.
class TaskThread {
public:
    TaskThread() = default;
    TaskThread(const TaskThread&) = delete;
    TaskThread& operator=(const TaskThread&) = delete;
    /// Waits for the tasks that were posted.
    ~TaskThread();

    /// Throws std::system_error if the thread can't be started.
    void post(std::function<void()> task);
    bool hasStarted() const { return m_thread->isRunning(); }

private:
    void runTasks();

    std::mutex m_mutex;
    std::condition_variable m_hasTask;
    std::deque<std::function<void()>> m_tasks; ///< An empty one ends the thread.
    std::unique_ptr<QThread> m_thread{QThread::create([this] { runTasks(); })};
};

} // namespace hansift::gpu
