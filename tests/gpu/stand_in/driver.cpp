// A stand-in for NVIDIA's driver, for tests only. It checks every pointer and size, and fails on request.

#include "gpu/protocol.h"
#include "tests/gpu/stand_in/machine.h"

#include <chrono>
#include <cstdio>
#include <cstring>
#include <deque>
#include <set>
#include <thread>

using namespace hansift::gpu;
using namespace hansift::gpu::standIn;

namespace {

using Clock = std::chrono::steady_clock;

struct State {
    Memory memory;
    std::set<void*> pinned;
    std::string code; ///< The module's PTX; empty for a fatbin.
    std::deque<std::string> functions;
    std::deque<Clock::time_point> events;
    cu::Result stickyError = cu::success;
    long calls = 0; ///< Of the function that is to fail.
} state;            // NOLINT(bugprone-throwing-static-initialization): a driver is global

/// There is a file for each time that the fault is to strike, so that it is counted across processes.
bool takeStrike() {
    const char* prefix = std::getenv("STAND_IN_STRIKES");
    for (int strike = 0; prefix && strike < 10; ++strike)
        if (std::remove((prefix + std::to_string(strike)).c_str()) == 0)
            return true;
    return false;
}

/// Does `work`, unless this call is the one to fail.
template <class Work>
cu::Result call(std::string_view name, Work work) {
    if (state.stickyError != cu::success)
        return state.stickyError;
    const char* victim = std::getenv("STAND_IN_CALL");
    if (!victim || name != victim || ++state.calls < setting("STAND_IN_NTH").value_or(1) || !takeStrike())
        return work();
    const std::string_view effect = std::getenv("STAND_IN_EFFECT");
    if (effect == "crash")
        std::_Exit(139);
    if (effect == "hang")
        std::this_thread::sleep_for(std::chrono::hours(1));
    const auto code = static_cast<cu::Result>(setting("STAND_IN_CODE").value_or(0));
    state.stickyError = isSticky(code) ? code : cu::success;
    if (effect == "late") // As a kernel fails: it does its harm, and the next call hears of it.
        work();
    return effect == "error" ? code : cu::success;
}

cu::Result succeed() {
    return cu::success;
}

template <class T, class Value>
auto give(T* out, Value value) {
    return [=] {
        *out = value;
        return cu::success;
    };
}

cu::Result copy(void* to, const void* from, std::size_t bytes, const void* onDevice, const void* onHost) {
    if (!state.memory.holds(onDevice, bytes) || state.memory.holds(onHost, 1))
        return invalidValue;
    std::memcpy(to, from, bytes);
    return cu::success;
}

char* pointerTo(cu::Address address) {
    return reinterpret_cast<char*>(address); // NOLINT(performance-no-int-to-ptr)
}

int deviceCount() {
    return static_cast<int>(setting("STAND_IN_DEVICES").value_or(1));
}

} // namespace

// The signatures are checked against the worker's, by declaring each function from its list first.
#ifdef _WIN32
#define HANSIFT_EXPORT extern "C" __declspec(dllexport) cu::Result HANSIFT_CUDA_CALL
#else
#define HANSIFT_EXPORT extern "C" cu::Result
#endif
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, readability-non-const-parameter)
#define HANSIFT_DECLARE(name, parameters) HANSIFT_EXPORT name parameters;
HANSIFT_CUDA_FUNCTIONS(HANSIFT_DECLARE)

HANSIFT_EXPORT cuGetErrorName(cu::Result code, const char** name) {
    static const std::map<int, const char*> names{{2, "CUDA_ERROR_OUT_OF_MEMORY"},
                                                  {100, "CUDA_ERROR_NO_DEVICE"},
                                                  {101, "CUDA_ERROR_INVALID_DEVICE"},
                                                  {702, "CUDA_ERROR_LAUNCH_TIMEOUT"}};
    *name = names.contains(code) ? names.at(code) : "CUDA_ERROR_OF_THE_STAND_IN";
    return cu::success;
}
HANSIFT_EXPORT cuGetErrorString(cu::Result code, const char** text) {
    *text = code == 702 ? "the launch timed out and was terminated" : "the stand-in was asked to fail";
    return cu::success;
}
HANSIFT_EXPORT cuInit(unsigned) {
    return call(__func__, [] { return deviceCount() == 0 ? 100 : cu::success; });
}
HANSIFT_EXPORT cuDriverGetVersion(int* version) {
    return call(__func__, give(version, 9000));
}
HANSIFT_EXPORT cuDeviceGetCount(int* count) {
    return call(__func__, give(count, deviceCount()));
}
HANSIFT_EXPORT cuDeviceGet(cu::Device* device, int index) {
    return call(__func__, [=] { return index < deviceCount() ? give(device, index)() : 101; });
}
HANSIFT_EXPORT cuDeviceGetName(char* name, int size, cu::Device device) {
    return call(__func__,
                [=] { return std::snprintf(name, size, "Stand-in %d", device) < size ? cu::success : invalidValue; });
}
HANSIFT_EXPORT cuDeviceGetAttribute(int* value, cu::Attribute attribute, cu::Device) {
    const auto major = static_cast<int>(setting("STAND_IN_CAPABILITY").value_or(5));
    return call(__func__, give(value, attribute == cu::CapabilityMajor   ? major
                                      : attribute == cu::CapabilityMinor ? 0
                                                                         : 5));
}
HANSIFT_EXPORT cuDeviceTotalMem_v2(std::size_t* bytes, cu::Device) {
    return call(__func__, give(bytes, std::size_t{1} << 30));
}
HANSIFT_EXPORT cuCtxCreate_v2(cu::Context* context, unsigned, cu::Device) {
    return call(__func__, give(context, reinterpret_cast<cu::Context>(&state)));
}
HANSIFT_EXPORT cuModuleLoadDataEx(cu::Module* module, const void* image, unsigned, cu::JitOption*, void**) {
    return call(__func__, [=] {
        const bool isFatbin = std::memcmp(image, "\x50\xED\x55\xBA", 4) == 0;
        state.code = isFatbin ? "" : static_cast<const char*>(image);
        const std::string width = ".address_size " + std::to_string(8 * sizeof(void*));
        const bool fits = isFatbin ? sizeof(void*) == 8 : state.code.find(width) != std::string::npos;
        return fits ? give(module, reinterpret_cast<cu::Module>(&state))() : 218;
    });
}
HANSIFT_EXPORT cuModuleGetFunction(cu::Function* function, cu::Module, const char* name) {
    return call(__func__, [=] {
        if (!state.code.empty() && state.code.find(std::string(".entry ") + name + '(') == std::string::npos)
            return 500;
        return give(function, reinterpret_cast<cu::Function>(&state.functions.emplace_back(name)))();
    });
}
HANSIFT_EXPORT cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, cu::Function, int, std::size_t) {
    return call(__func__, give(blocks, 4));
}
HANSIFT_EXPORT cuMemAlloc_v2(cu::Address* address, std::size_t bytes) {
    return call(__func__, [=] { return state.memory.allocate(address, bytes); });
}
HANSIFT_EXPORT cuMemFree_v2(cu::Address address) {
    return call(__func__, [=] { return state.memory.free(address); });
}
HANSIFT_EXPORT cuMemHostRegister_v2(void* memory, std::size_t, unsigned) {
    return call(__func__, [=] { return state.pinned.insert(memory).second ? cu::success : 712; });
}
HANSIFT_EXPORT cuMemHostUnregister(void* memory) {
    return call(__func__, [=] { return state.pinned.erase(memory) != 0 ? cu::success : 713; });
}
HANSIFT_EXPORT cuMemcpyHtoDAsync_v2(cu::Address to, const void* from, std::size_t bytes, cu::Stream) {
    return call(__func__, [=] { return copy(pointerTo(to), from, bytes, pointerTo(to), from); });
}
HANSIFT_EXPORT cuMemcpyDtoHAsync_v2(void* to, cu::Address from, std::size_t bytes, cu::Stream) {
    return call(__func__, [=] { return copy(to, pointerTo(from), bytes, pointerTo(from), to); });
}
HANSIFT_EXPORT cuMemsetD8Async(cu::Address to, unsigned char byte, std::size_t bytes, cu::Stream) {
    return call(__func__, [=] {
        if (!state.memory.holds(pointerTo(to), bytes))
            return invalidValue;
        std::memset(pointerTo(to), byte, bytes);
        return cu::success;
    });
}
HANSIFT_EXPORT cuLaunchKernel(cu::Function function, unsigned blocks, unsigned, unsigned, unsigned threads, unsigned,
                              unsigned, unsigned, cu::Stream, void** arguments, void**) {
    return call(__func__, [=] {
        if (blocks == 0 || threads == 0 || threads > 1024)
            return invalidValue;
        if (runKernel(*reinterpret_cast<std::string*>(function), blocks, threads, *arguments, state.memory) !=
            cu::success)
            state.stickyError = illegalAddress;
        return cu::success;
    });
}
HANSIFT_EXPORT cuStreamCreate(cu::Stream* stream, unsigned) {
    return call(__func__, give(stream, reinterpret_cast<cu::Stream>(&state)));
}
HANSIFT_EXPORT cuStreamDestroy_v2(cu::Stream) {
    return call(__func__, succeed);
}
HANSIFT_EXPORT cuEventDestroy_v2(cu::Event) {
    return call(__func__, succeed);
}
HANSIFT_EXPORT cuStreamQuery(cu::Stream) {
    // A kernel that is going to fail is still running when it has just been launched.
    return state.stickyError != cu::success ? cu::notReady : call(__func__, succeed);
}
HANSIFT_EXPORT cuStreamWaitEvent(cu::Stream, cu::Event, unsigned) {
    return call(__func__, succeed);
}
HANSIFT_EXPORT cuStreamSynchronize(cu::Stream) {
    return call(__func__, succeed);
}
HANSIFT_EXPORT cuEventCreate(cu::Event* event, unsigned) {
    return call(__func__, give(event, reinterpret_cast<cu::Event>(&state.events.emplace_back())));
}
HANSIFT_EXPORT cuEventRecord(cu::Event event, cu::Stream) {
    // Likewise, the kernel is still running when the event after it is queued.
    return state.stickyError != cu::success
               ? cu::success
               : call(__func__, give(reinterpret_cast<Clock::time_point*>(event), Clock::now()));
}
HANSIFT_EXPORT cuEventElapsedTime(float* milliseconds, cu::Event from, cu::Event to) {
    const std::chrono::duration<float, std::milli> time =
        *reinterpret_cast<Clock::time_point*>(to) - *reinterpret_cast<Clock::time_point*>(from);
    return call(__func__, give(milliseconds, time.count()));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name, readability-non-const-parameter)
