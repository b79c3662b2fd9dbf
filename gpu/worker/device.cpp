#include "gpu/worker/device.h"

#include "gpu/worker/device_code.h"

namespace hansift::gpu {

u32 countDevices() {
    const Driver driver;
    driver.cuInit(Step::StartDriver, 0);
    int count = 0;
    driver.cuDeviceGetCount(Step::StartDriver, &count);
    return count;
}

Device::Device(u32 index) {
    m_driver.cuInit(Step::StartDriver, 0);
    cu::Context context = nullptr;
    m_driver.cuCtxCreate_v2(Step::OpenDevice, &context, 0, describe(index));
    loadCode();
}

cu::Device Device::describe(u32 index) {
    constexpr Step step = Step::OpenDevice;
    const auto ask = [](const auto& call, auto... arguments) {
        int value = 0;
        call(step, &value, arguments...);
        return static_cast<u32>(value);
    };
    m_description.driverVersion = ask(m_driver.cuDriverGetVersion);
    const auto device = static_cast<cu::Device>(ask(m_driver.cuDeviceGet, static_cast<int>(index)));
    m_description.major = ask(m_driver.cuDeviceGetAttribute, cu::CapabilityMajor, device);
    m_description.minor = ask(m_driver.cuDeviceGetAttribute, cu::CapabilityMinor, device);
    m_description.hasWatchdog = ask(m_driver.cuDeviceGetAttribute, cu::KernelTimeout, device);
    m_multiprocessors = ask(m_driver.cuDeviceGetAttribute, cu::Multiprocessors, device);
    m_description.pointerBits = 8 * sizeof(cu::Address);
    std::size_t memory = 0;
    m_driver.cuDeviceTotalMem_v2(step, &memory, device);
    m_description.memoryBytes = memory;
    auto& name = m_description.name.bytes;
    m_driver.cuDeviceGetName(step, name.data(), static_cast<int>(name.size() - 1), device);
    return device;
}

void Device::loadCode() {
    const auto& load = m_driver.cuModuleLoadDataEx;
    if (m_description.major < 5) // The driver would blame its compiler.
        load.check(Step::LoadCode, cu::noBinaryForGpu);
    if (!fatbin.empty()) {
        const cu::Result result = load.attempt(&m_module, fatbin.data(), 0, nullptr, nullptr);
        if (result == cu::success || isSticky(result))
            return load.check(Step::LoadCode, result);
    }
    decltype(Fault::detail) log;
    std::array options{cu::ErrorLog, cu::ErrorLogBytes};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the driver takes a number
    std::array<void*, 2> values{log.bytes.data(), reinterpret_cast<void*>(log.bytes.size() - 1)};
    const cu::Result result = load.attempt(&m_module, ptx.data(), 2, options.data(), values.data());
    load.check(Step::LoadCode, result, log.view());
    m_description.usesPtx = 1;
}

cu::Function Device::kernel(const std::string& name) const {
    cu::Function function = nullptr;
    m_driver.cuModuleGetFunction(Step::LoadCode, &function, m_module, name.c_str());
    return function;
}

u32 Device::residentBlocks(cu::Function kernel, u32 threads) const {
    int blocks = 0;
    m_driver.cuOccupancyMaxActiveBlocksPerMultiprocessor(Step::LoadCode, &blocks, kernel, static_cast<int>(threads), 0);
    return std::max(blocks, 1) * m_multiprocessors;
}

} // namespace hansift::gpu
