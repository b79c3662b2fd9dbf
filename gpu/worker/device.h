#pragma once

#include "gpu/worker/driver.h"

#include <string>

namespace hansift::gpu {

u32 countDevices();

/// One GPU, with our code on it. It lasts as long as the worker does, and the driver cleans up after both.
class Device {
public:
    explicit Device(u32 index);

    const Driver& driver() const { return m_driver; }
    const OpenDevice::Answer& description() const { return m_description; }
    u32 multiprocessors() const { return m_multiprocessors; }

    cu::Function kernel(const std::string& name) const;
    /// How many blocks of `kernel` fill the device.
    u32 residentBlocks(cu::Function kernel, u32 threads) const;

private:
    cu::Device describe(u32 index);
    void loadCode();

    Driver m_driver;
    OpenDevice::Answer m_description{};
    u32 m_multiprocessors = 0;
    cu::Module m_module = nullptr;
};

} // namespace hansift::gpu
