#include "gpu/client/task_thread.h"

#include <system_error>

namespace hansift::gpu {

TaskThread::~TaskThread() {
    {
        const std::scoped_lock lock(m_mutex);
        m_tasks.emplace_back();
    }
    m_hasTask.notify_one();
    m_thread->wait();
}

void TaskThread::post(std::function<void()> task) {
    const std::scoped_lock lock(m_mutex);
    m_thread->start(); // It does nothing if the thread is running.
    if (!hasStarted())
        throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again));
    m_tasks.push_back(std::move(task));
    m_hasTask.notify_one();
}

void TaskThread::runTasks() {
    while (true) {
        std::unique_lock lock(m_mutex);
        m_hasTask.wait(lock, [this] { return !m_tasks.empty(); });
        const std::function<void()> task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        if (!task)
            return;
        task();
    }
}

} // namespace hansift::gpu
