#pragma once

// The part of CUDA's driver API that HanSift uses. Declaring it here lets the worker build without the toolkit, and
// fixes the versions: the toolkit's header maps some names to entry points that older drivers lack. Drivers for CUDA 9
// have all of these.

#include <cstddef>
#include <cstdint>

#ifdef _WIN32
#define HANSIFT_CUDA_CALL __stdcall
#else
#define HANSIFT_CUDA_CALL
#endif

namespace hansift::gpu::cu {

using Result = int;
using Device = int;
using Address = std::uintptr_t;
using Context = struct ContextHandle*;
using Module = struct ModuleHandle*;
using Function = struct FunctionHandle*;
using Stream = struct StreamHandle*;
using Event = struct EventHandle*;

constexpr Result success = 0;
constexpr Result outOfMemory = 2;
constexpr Result noBinaryForGpu = 209;
constexpr Result notReady = 600;

enum Attribute : int { Multiprocessors = 16, KernelTimeout = 17, CapabilityMajor = 75, CapabilityMinor = 76 };
enum JitOption : int { ErrorLog = 5, ErrorLogBytes = 6 };

// X(name, parameters)
#define HANSIFT_CUDA_FUNCTIONS(X)                                                                                      \
    X(cuGetErrorName, (cu::Result, const char**))                                                                      \
    X(cuGetErrorString, (cu::Result, const char**))                                                                    \
    X(cuInit, (unsigned))                                                                                              \
    X(cuDriverGetVersion, (int*))                                                                                      \
    X(cuDeviceGetCount, (int*))                                                                                        \
    X(cuDeviceGet, (cu::Device*, int))                                                                                 \
    X(cuDeviceGetName, (char*, int, cu::Device))                                                                       \
    X(cuDeviceGetAttribute, (int*, cu::Attribute, cu::Device))                                                         \
    X(cuDeviceTotalMem_v2, (std::size_t*, cu::Device))                                                                 \
    X(cuCtxCreate_v2, (cu::Context*, unsigned, cu::Device))                                                            \
    X(cuModuleLoadDataEx, (cu::Module*, const void*, unsigned, cu::JitOption*, void**))                                \
    X(cuModuleGetFunction, (cu::Function*, cu::Module, const char*))                                                   \
    X(cuOccupancyMaxActiveBlocksPerMultiprocessor, (int*, cu::Function, int, std::size_t))                             \
    X(cuMemAlloc_v2, (cu::Address*, std::size_t))                                                                      \
    X(cuMemFree_v2, (cu::Address))                                                                                     \
    X(cuMemHostRegister_v2, (void*, std::size_t, unsigned))                                                            \
    X(cuMemHostUnregister, (void*))                                                                                    \
    X(cuMemcpyHtoDAsync_v2, (cu::Address, const void*, std::size_t, cu::Stream))                                       \
    X(cuMemcpyDtoHAsync_v2, (void*, cu::Address, std::size_t, cu::Stream))                                             \
    X(cuMemsetD8Async, (cu::Address, unsigned char, std::size_t, cu::Stream))                                          \
    X(cuLaunchKernel, (cu::Function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, cu::Stream, \
                       void**, void**))                                                                                \
    X(cuStreamCreate, (cu::Stream*, unsigned))                                                                         \
    X(cuStreamDestroy_v2, (cu::Stream))                                                                                \
    X(cuStreamQuery, (cu::Stream))                                                                                     \
    X(cuStreamWaitEvent, (cu::Stream, cu::Event, unsigned))                                                            \
    X(cuStreamSynchronize, (cu::Stream))                                                                               \
    X(cuEventCreate, (cu::Event*, unsigned))                                                                           \
    X(cuEventDestroy_v2, (cu::Event))                                                                                  \
    X(cuEventRecord, (cu::Event, cu::Stream))                                                                          \
    X(cuEventElapsedTime, (float*, cu::Event, cu::Event))

} // namespace hansift::gpu::cu
