#include "gpu/client/gpu_client.h"

#include "gpu/client/shared_job.h"

namespace hansift::gpu {

GpuClient::GpuClient(QString program, u32 device, Deadlines deadlines)
    : m_program(std::move(program)), m_device(device), m_deadlines(deadlines) {}

GpuClient::~GpuClient() {
    m_isInterrupted = !m_isWarm; // A worker that is still starting is not worth the wait.
    if (m_thread.hasStarted())
        post([this] { discardWorker(); });
}

std::future<void> GpuClient::warmUp() {
    try {
        return post([this] {
            try {
                worker();
            } catch (const Fault& fault) {
                m_warmUpFault = fault;
            }
        });
    } catch (const std::system_error&) {
        return std::async(std::launch::deferred, [] {});
    }
}

void GpuClient::endJob() {
    post([this] {
        try {
            if (m_worker && !m_isInterrupted)
                m_worker->ask(EndJob{}, Step::Allocate);
        } catch (...) { // The job is done, and the next can have a new worker.
            discardWorker();
        }
    });
}

void GpuClient::interrupt() {
    if (!m_thread.hasStarted())
        return;
    m_isInterrupted = true;
    post([this] { m_isInterrupted = false; });
}

Worker& GpuClient::worker() {
    const bool isStale = m_isWarmUpStale.exchange(false);
    if (const auto fault = std::exchange(m_warmUpFault, std::nullopt); fault && !isStale)
        throw Fault(*fault);
    if (!m_worker) {
        auto started = startWorker();
        started->open(m_device);
        askKnownQuestion(*started);
        m_worker = std::move(started);
        m_isWarm = true;
    }
    return *m_worker;
}

std::unique_ptr<Worker> GpuClient::startWorker() const {
    return std::make_unique<Worker>(m_program, m_deadlines, m_isInterrupted);
}

void GpuClient::discardWorker() {
    m_isWarm = false;
    m_worker.reset();
}

bool GpuClient::mayRestart() {
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(m_restarts, [now](auto restart) { return now - restart >= std::chrono::minutes(1); });
    if (m_restarts.size() >= 2)
        return false;
    m_restarts.push_back(now);
    return true;
}

} // namespace hansift::gpu
