#pragma once

// What the GPU's two processes need of the operating system. The worker has no Qt to ask.

#include "core/types.h"

#include <cstddef>
#include <string>

namespace hansift::gpu {

/// Memory that is shared between processes, and vanishes with the last of them, however that ends.
class SharedMemory {
public:
    /// Both throw a Fault.
    explicit SharedMemory(u64 bytes);
    SharedMemory(std::string name, u64 bytes);
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;
    ~SharedMemory();

    const std::string& name() const { return m_name; }
    template <class T>
    T* at(u64 offset) const {
        return reinterpret_cast<T*>(m_data + offset);
    }

private:
    void map();

    std::string m_name;
    std::size_t m_bytes;
    std::intptr_t m_handle = 0;
    std::byte* m_data = nullptr;
};

/// NVIDIA's driver, which stays loaded to the end of the process.
class DriverLibrary {
public:
    /// Throws a Fault.
    DriverLibrary();
    /// Null if the driver lacks it.
    void* function(const char* name) const;

private:
    void* m_handle;
};

/// Makes standard input and output binary, and ends this process when its parent ends, even if it hangs by then.
void becomeWorkerOf(u32 parentId);

} // namespace hansift::gpu
