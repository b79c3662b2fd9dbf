#pragma once

// The GPU that the stand-in driver pretends to have. tests/support/stand_in.h sets the variables that steer it.

#include "gpu/worker/driver_api.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hansift::gpu::standIn {

constexpr cu::Result invalidValue = 1;
constexpr cu::Result illegalAddress = 700;

/// A variable's number, if it is set.
std::optional<long> setting(const char* name);

/// Device memory is host memory that we know the bounds of. It starts out as garbage.
class Memory {
public:
    cu::Result allocate(cu::Address* address, std::size_t bytes);
    cu::Result free(cu::Address address);
    /// Whether all of it is within one allocation.
    bool holds(const void* start, std::size_t bytes) const;

private:
    std::map<const char*, std::vector<char>> m_allocations;
    std::size_t m_bytesInUse = 0;
};

/// Runs a kernel on the CPU, with the scanner that the real one has.
cu::Result runKernel(std::string_view name, unsigned blocks, unsigned threads, const void* arguments,
                     const Memory& memory);

} // namespace hansift::gpu::standIn
