#include "gpu/worker/driver.h"

namespace hansift::gpu {

void* Driver::find(const char* name) const {
    void* function = m_library.function(name);
    if (!function)
        throw Fault{.kind = Fault::Kind::MissingFunction, .step = Step::LoadDriver, .detail = {name}};
    return function;
}

Fault Driver::faultOf(Step step, cu::Result result, std::string_view detail) const {
    const auto describe = [result](const auto& call, const char* unknown) {
        const char* text = nullptr;
        return std::string_view(call.attempt(result, &text) == cu::success && text ? text : unknown);
    };
    return {Fault::Kind::Cuda,
            step,
            result,
            describe(cuGetErrorName, "CUDA_ERROR"),
            describe(cuGetErrorString, "the driver has no text for this code"),
            detail};
}

} // namespace hansift::gpu
