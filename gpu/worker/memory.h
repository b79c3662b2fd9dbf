#pragma once

#include "gpu/worker/stream.h"

#include <algorithm>
#include <span>

namespace hansift::gpu {

/// An array in device memory. Host code gets at it through copies only. A failure to free it is left for the next call
/// to report: a destructor can't.
template <class T>
class DeviceArray {
public:
    DeviceArray(const Device& device, u64 size) : m_driver(device.driver()) {
        // A size that a 32-bit process can't express must fail, not wrap.
        const u64 bytes = std::min<u64>(std::max<u64>(size, 1) * sizeof(T), ~std::size_t{0});
        m_driver.cuMemAlloc_v2(Step::Allocate, &m_address, static_cast<std::size_t>(bytes));
    }
    DeviceArray(const DeviceArray&) = delete;
    DeviceArray& operator=(const DeviceArray&) = delete;
    ~DeviceArray() { static_cast<void>(m_driver.cuMemFree_v2.attempt(m_address)); }

    /// For a kernel's arguments.
    T* onDevice(std::size_t index = 0) const {
        return reinterpret_cast<T*>(addressOf(index)); // NOLINT(performance-no-int-to-ptr)
    }

    // These return before the device has done it.
    void upload(Step step, const Stream& stream, std::span<const T> from, std::size_t index = 0) const {
        if (!from.empty())
            m_driver.cuMemcpyHtoDAsync_v2(step, addressOf(index), from.data(), from.size_bytes(), stream.handle());
    }
    void download(Step step, const Stream& stream, std::span<T> into, std::size_t index = 0) const {
        if (!into.empty())
            m_driver.cuMemcpyDtoHAsync_v2(step, into.data(), addressOf(index), into.size_bytes(), stream.handle());
    }
    void fill(Step step, const Stream& stream, u8 byte, std::size_t size) const {
        if (size != 0)
            m_driver.cuMemsetD8Async(step, m_address, byte, size * sizeof(T), stream.handle());
    }

private:
    cu::Address addressOf(std::size_t index) const { return m_address + index * sizeof(T); }

    const Driver& m_driver;
    cu::Address m_address = 0;
};

/// Pins host memory, if the system allows. Memory that it doesn't is still copied, only more slowly.
class Pin {
public:
    Pin(const Device& device, void* memory, std::size_t bytes) : m_driver(device.driver()) {
        const cu::Result result = m_driver.cuMemHostRegister_v2.attempt(memory, bytes, 0);
        if (isSticky(result))
            m_driver.cuMemHostRegister_v2.check(Step::Allocate, result);
        m_memory = result == cu::success ? memory : nullptr;
    }
    Pin(const Pin&) = delete;
    Pin& operator=(const Pin&) = delete;
    ~Pin() {
        if (m_memory)
            static_cast<void>(m_driver.cuMemHostUnregister.attempt(m_memory));
    }

private:
    const Driver& m_driver;
    void* m_memory = nullptr;
};

} // namespace hansift::gpu
