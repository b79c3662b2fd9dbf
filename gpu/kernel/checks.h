#pragma once

// The arguments of the kernels that check a device.

#include "core/types.h"

namespace hansift::gpu {

constexpr u32 checkBlockThreads = 256;

/// A thread for each element.
struct SumArguments {
    const u32* left;
    const u32* right;
    u32* sum;
};

/// Two blocks of one thread. The first puts each element of `source` into the mailbox, and the second takes it out.
struct HandOverArguments {
    enum Flag : u32 { MayWrite, Writing, MayRead, Reading };

    const u32* source;
    u32* target;
    u32* mailbox;
    u32* flag; ///< Starts as MayWrite.
    u32 count;
};

} // namespace hansift::gpu
