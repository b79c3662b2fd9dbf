#include "gpu/worker/stream.h"

namespace hansift::gpu {

Stream::Stream(const Device& device) : m_driver(device.driver()) {
    m_driver.cuStreamCreate(Step::Allocate, &m_handle, 0);
}

Stream::~Stream() {
    static_cast<void>(m_driver.cuStreamDestroy_v2.attempt(m_handle));
}

void Stream::launch(Step step, cu::Function kernel, u32 blocks, u32 threads, void* arguments) const {
    m_driver.cuLaunchKernel(step, kernel, blocks, 1, 1, threads, 1, 1, 0, m_handle, &arguments, nullptr);
    // Windows would send several launches as one, and its watchdog would time them as one. A query sends it now.
    if (const cu::Result result = m_driver.cuStreamQuery.attempt(m_handle); result != cu::notReady)
        m_driver.cuStreamQuery.check(step, result);
}

void Stream::follow(Step step, const StreamTimer& timer) const {
    m_driver.cuStreamWaitEvent(step, m_handle, timer.m_to.handle, 0);
}

void Stream::finish(Step step) const {
    m_driver.cuStreamSynchronize(step, m_handle);
}

StreamTimer::Event::Event(const Stream& stream) : driver(stream.driver()) {
    driver.cuEventCreate(Step::Allocate, &handle, 0);
}

StreamTimer::Event::~Event() {
    static_cast<void>(driver.cuEventDestroy_v2.attempt(handle));
}

void StreamTimer::record(const Event& event) const {
    m_stream.driver().cuEventRecord(m_step, event.handle, m_stream.handle());
}

u64 StreamTimer::nanoseconds() const {
    float milliseconds = 0;
    m_stream.driver().cuEventElapsedTime(m_step, &milliseconds, m_from.handle, m_to.handle);
    return static_cast<u64>(milliseconds * 1e6);
}

} // namespace hansift::gpu
