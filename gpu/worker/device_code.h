#pragma once

#include <string_view>

namespace hansift::gpu {

/// Machine code for the common cards. Empty in a 32-bit worker, and in one that was built without the CUDA Toolkit.
extern const std::string_view fatbin;
/// PTX of an old version, which any driver since CUDA 9 compiles for any card since Maxwell. It ends in a null.
extern const std::string_view ptx;

} // namespace hansift::gpu
