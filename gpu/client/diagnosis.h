#pragma once

#include "gpu/client/gpu_client.h"

namespace hansift::gpu {

/// What a fresh worker says of its device, and how it did in each check.
struct Diagnosis {
    enum class Link { Copy, Sum, HandOver, KnownMatch };
    struct Result {
        Link link;
        std::chrono::nanoseconds time;
        bool passed;
    };

    u32 deviceCount = 0;
    std::optional<OpenDevice::Answer> device;
    u64 bytesPerSecondIn = 0;
    u64 bytesPerSecondOut = 0;
    std::vector<Result> results; ///< Up to the first that failed.
    std::optional<Fault> fault;
};

Diagnosis diagnose(GpuClient& client);

} // namespace hansift::gpu
