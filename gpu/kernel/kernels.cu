// All device code. nvcc makes a fatbin of it, and clang the PTX for 32-bit processes and for other cards and drivers.

#include "gpu/kernel/checks.h"
#include "gpu/kernel/intrinsics.h"
#include "gpu/kernel/slice.h"

namespace hansift::gpu {
namespace {

using DeviceText = Utf8Text<DeviceBytes>;

/// Counts in shared memory for whichever entries come first, and those are likely the commonest. Without it, all
/// threads would queue for the total of 的.
struct HotCounts {
    static constexpr u32 size = 1024;
    static constexpr u32 vacant = indexOf(EntryId::None);

    u32 entries[size];
    u32 counts[size];

    __device__ void clear() {
        for (u32 slot = threadIndex(); slot < size; slot += slicesPerTile) {
            entries[slot] = vacant;
            counts[slot] = 0;
        }
        __syncthreads();
    }

    __device__ void add(u32 entry, u64* totals) {
        const u32 slot = entry % size;
        u32 owner = static_cast<volatile u32*>(entries)[slot];
        if (owner == vacant)
            owner = atomicCAS(&entries[slot], vacant, entry);
        if (owner == entry || owner == vacant)
            atomicAdd(&counts[slot], 1U);
        else
            atomicAdd(&totals[entry], u64{1});
    }

    __device__ void flush(u64* totals) {
        __syncthreads();
        for (u32 slot = threadIndex(); slot < size; slot += slicesPerTile)
            if (counts[slot] != 0)
                atomicAdd(&totals[entries[slot]], u64{counts[slot]});
    }
};

/// The sum of `value` over this thread and those before it in the block.
__device__ u32 runningSum(u32 value) {
    __shared__ u32 sums[slicesPerTile];
    for (u32 distance = 1; distance < slicesPerTile; distance *= 2) {
        sums[threadIndex()] = value;
        __syncthreads();
        value += threadIndex() >= distance ? sums[threadIndex() - distance] : 0;
        __syncthreads();
    }
    return value;
}

template <class Visit>
__device__ void forEachTile(const ScanArguments& arguments, Visit visit) {
    u32 done = 0;
    for (u32 tile = arguments.firstTile + blockIndex(); tile < arguments.endTile; tile += blockCount(), ++done)
        visit(DeviceText(arguments.trie, {arguments.text}), tile, tile * slicesPerTile + threadIndex());
    if (threadIndex() == 0)
        atomicAdd(&arguments.status->tilesDone, done);
}

__device__ auto deferral(const ScanArguments& arguments) {
    return [&arguments](u32 start) { arguments.deferred[atomicAdd(&arguments.status->deferredCount, 1U)] = start; };
}

template <Mode mode>
__device__ void count(const ScanArguments& arguments) {
    __shared__ HotCounts hot;
    hot.clear();
    forEachTile(arguments, [&](const DeviceText& text, u32 /*tile*/, u32 slice) {
        const auto tally = [&](const Span& span, bool isMatch) {
            if (isMatch)
                hot.add(indexOf(span.entry), arguments.totals);
        };
        scanSlice<mode>(text, slice, tally, deferral(arguments));
    });
    hot.flush(arguments.totals);
}

/// Spans take two passes: this one learns where each thread is to write, so that they come out in order.
template <Mode mode>
__device__ void measure(const ScanArguments& arguments) {
    forEachTile(arguments, [&](const DeviceText& text, u32 tile, u32 slice) {
        u32 spans = 0;
        scanSlice<mode>(text, slice, [&spans](const Span&, bool isMatch) { spans += isMatch; }, deferral(arguments));
        const u32 soFar = runningSum(spans);
        arguments.sliceSpans[slice] = soFar - spans;
        if (threadIndex() == slicesPerTile - 1)
            arguments.tileSpans[tile] = soFar;
    });
}

template <Mode mode>
__device__ void write(const ScanArguments& arguments) {
    forEachTile(arguments, [&](const DeviceText& text, u32 tile, u32 slice) {
        if (arguments.tileSpans[tile] == skippedTile)
            return;
        Span* next = arguments.spans + arguments.tileSpans[tile] + arguments.sliceSpans[slice];
        const auto append = [&next](const Span& span, bool isMatch) {
            if (isMatch)
                *next++ = span;
        };
        scanSlice<mode>(text, slice, append, [](u32) {});
    });
}

/// Takes the flag from `ready` to `busy`. The wait is bounded, as a thread that spins for ever meets the watchdog.
__device__ bool acquire(u32* flag, u32 ready, u32 busy) {
    for (u32 attempt = 0; attempt < 50'000; ++attempt)
        if (atomicCAS(flag, ready, busy) == ready)
            return true;
    return false;
}

} // namespace

#define HANSIFT_SCAN_KERNEL(pass, mode)                                                                                \
    extern "C" __global__ void __launch_bounds__(slicesPerTile) pass##mode(ScanArguments arguments) {                  \
        pass<Mode::mode>(arguments);                                                                                   \
    }
#define HANSIFT_SCAN_KERNELS(mode)                                                                                     \
    HANSIFT_SCAN_KERNEL(count, mode) HANSIFT_SCAN_KERNEL(measure, mode) HANSIFT_SCAN_KERNEL(write, mode)

HANSIFT_SCAN_KERNELS(Words)
HANSIFT_SCAN_KERNELS(Longest)
HANSIFT_SCAN_KERNELS(Segment)
HANSIFT_SCAN_KERNELS(All)

extern "C" __global__ void sumVectors(SumArguments arguments) {
    const u32 index = blockIndex() * checkBlockThreads + threadIndex();
    arguments.sum[index] = arguments.left[index] + arguments.right[index];
}

extern "C" __global__ void handOver(HandOverArguments arguments) {
    using Flag = HandOverArguments::Flag;
    const bool isWriter = blockIndex() == 0;
    const u32 busy = isWriter ? Flag::Writing : Flag::Reading;
    volatile u32* const mailbox = arguments.mailbox;
    for (u32 i = 0; i < arguments.count && acquire(arguments.flag, isWriter ? Flag::MayWrite : Flag::MayRead, busy);
         ++i) {
        __threadfence();
        if (isWriter)
            *mailbox = arguments.source[i];
        else
            arguments.target[i] = *mailbox;
        __threadfence();
        atomicCAS(arguments.flag, busy, isWriter ? Flag::MayRead : Flag::MayWrite);
    }
}

} // namespace hansift::gpu
