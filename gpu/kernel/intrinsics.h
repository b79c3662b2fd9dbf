#pragma once

// The little that the kernels need of CUDA, for nvcc and for clang without the toolkit's headers.

#include "core/types.h"

#ifdef __clang__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#endif

namespace hansift::gpu {

#ifdef __clang__
__device__ inline u32 threadIndex() {
    return __nvvm_read_ptx_sreg_tid_x();
}
__device__ inline u32 blockIndex() {
    return __nvvm_read_ptx_sreg_ctaid_x();
}
__device__ inline u32 blockCount() {
    return __nvvm_read_ptx_sreg_nctaid_x();
}
__device__ inline u32 atomicAdd(u32* sum, u32 value) {
    return __nvvm_atom_add_gen_i(reinterpret_cast<int*>(sum), value);
}
__device__ inline u64 atomicAdd(u64* sum, u64 value) {
    return __nvvm_atom_add_gen_ll(reinterpret_cast<long long*>(sum), value);
}
__device__ inline u32 atomicCAS(u32* word, u32 expected, u32 value) {
    return __nvvm_atom_cas_gen_i(reinterpret_cast<int*>(word), expected, value);
}
__device__ inline void __threadfence() {
    __nvvm_membar_gl();
}
__device__ inline void __syncwarp() {
    __nvvm_bar_warp_sync(~0U);
}
__device__ inline u32 __shfl_down_sync(u32 lanes, u32 value, u32 distance) {
    return __nvvm_shfl_sync_down_i32(lanes, value, distance, 31);
}
#else
__device__ inline u32 threadIndex() {
    return threadIdx.x;
}
__device__ inline u32 blockIndex() {
    return blockIdx.x;
}
__device__ inline u32 blockCount() {
    return gridDim.x;
}
#endif

} // namespace hansift::gpu
