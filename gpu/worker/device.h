#pragma once

#include "gpu/worker/driver.h"

#include <chrono>
#include <memory>
#include <vector>

namespace hansift::gpu {

/// A point in a stream, by the device's clock. It is valid until Device::resetMarks().
enum class Mark : u32 {};

u32 countDevices();

/// One GPU, with our code on it. It lasts as long as the worker does, and the driver cleans up after both.
class Device {
public:
    explicit Device(u32 index);

    const Driver& driver() const { return m_driver; }
    const OpenDevice::Answer& description() const { return m_description; }
    u32 multiprocessors() const { return m_multiprocessors; }
    // Two streams, so that a kernel can run while the next text is being copied.
    cu::Stream copies() const { return m_copies; }
    cu::Stream kernels() const { return m_kernels; }

    cu::Function kernel(const std::string& name) const;
    /// How many blocks of `kernel` fill the device.
    u32 residentBlocks(cu::Function kernel, u32 threads) const;
    /// `arguments` is the kernel's only parameter.
    void launch(Step step, cu::Function kernel, u32 blocks, u32 threads, void* arguments) const;

    Mark mark(Step step, cu::Stream stream);
    void resetMarks() { m_marksInUse = 0; }
    void holdKernelsUntil(Mark mark) const;
    /// Both must have been passed.
    std::chrono::nanoseconds between(Step step, Mark from, Mark to) const;

private:
    cu::Device describe(u32 index);
    void loadCode();

    Driver m_driver;
    OpenDevice::Answer m_description{};
    u32 m_multiprocessors = 0;
    cu::Module m_module = nullptr;
    cu::Stream m_copies = nullptr;
    cu::Stream m_kernels = nullptr;
    std::vector<cu::Event> m_events;
    u32 m_marksInUse = 0;
};

} // namespace hansift::gpu
