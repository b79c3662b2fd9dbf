#pragma once

#include "gpu/worker/device.h"

namespace hansift::gpu {

/// Each check adds one link to those before it: copies, then a kernel, then two blocks that work together.
RunCheck::Answer runCheck(const Device& device, Check check);

} // namespace hansift::gpu
