// All device code. nvcc makes a fatbin of it, and clang the PTX for 32-bit processes and for other cards and drivers.

#include "gpu/kernel/checks.h"
#include "gpu/kernel/hot_counts.h"
#include "gpu/kernel/slice.h"

namespace hansift::gpu {
namespace {

constexpr u32 warpThreads = 32;
/// On each multiprocessor. With more, their shared memory would crowd the trie out of the first-level cache.
#if __CUDA_ARCH__ >= 800
constexpr u32 residentTiles = 3;
#else
constexpr u32 residentTiles = 2;
#endif

using DeviceText = Utf8Text<DeviceBytes>;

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

/// One thread's share of a tile.
struct Work {
    u32 tile;
    u32 origin; ///< Of `text`, in the batch.
    DeviceText text;
    Stretch stretch;

    __device__ u32 slice() const { return tile * slicesPerTile + threadIndex(); }
};

/// Each warp copies its slices to shared memory, with as much around them as a thread may read.
template <Mode mode>
__device__ Work takeWork(const ScanArguments& arguments, u32 tile) {
    constexpr u32 wordsBefore = 4;
    constexpr u32 words = wordsBefore + (warpThreads * sliceBytes + maxStretchBytes(mode) + 32) / 4;
    __shared__ u32 staged[slicesPerTile / warpThreads][words];
    const u32 warp = threadIndex() / warpThreads;
    const u32 lane = threadIndex() % warpThreads;
    const u32 origin = tile * tileBytes + warp * warpThreads * sliceBytes;
    const u32* const source = arguments.text + origin / 4 - wordsBefore;
    __syncwarp();
    for (u32 word = lane; word < words; word += warpThreads)
        staged[warp][word] = source[word];
    __syncwarp();

    const DeviceText text(arguments.trie, {staged[warp] + wordsBefore});
    const u32 start = stretchStart(text, mode, lane);
    const u32 nextStart = __shfl_down_sync(~0U, start, 1);
    const Stretch stretch = stretchOf(text, mode, lane, start, lane + 1 < warpThreads ? nextStart : ~0U);
    __syncwarp(); // Threads that had drifted apart would scan one after another.
    return {tile, origin, text, stretch};
}

template <class Visit>
__device__ void forEachTile(const ScanArguments& arguments, Visit visit) {
    u32 done = 0;
    for (u32 tile = arguments.firstTile + blockIndex(); tile < arguments.endTile; tile += blockCount(), ++done)
        visit(tile);
    if (threadIndex() == 0)
        atomicAdd(&arguments.status->tilesDone, done);
}

template <Mode mode, class Visit>
__device__ void forEachWork(const ScanArguments& arguments, Visit visit) {
    if (arguments.status->isMalformed == 0)
        forEachTile(arguments, [&](u32 tile) { visit(takeWork<mode>(arguments, tile)); });
}

__device__ void defer(const ScanArguments& arguments, Deferral::Kind kind, u32 offset) {
    arguments.deferred[atomicAdd(&arguments.status->deferredCount, 1U)] = Deferral::of(kind, offset).bits;
}

__device__ void reportIfDeferred(const ScanArguments& arguments, const Work& work) {
    if (work.stretch.isDeferred)
        defer(arguments, Deferral::LongStretch, work.origin + work.stretch.start);
}

template <Mode mode>
__device__ void count(const ScanArguments& arguments) {
    __shared__ HotCounts hot;
    hot.clear();
    forEachWork<mode>(arguments, [&](const Work& work) {
        scanStretch<mode>(work.text, work.stretch, [&](const Span& span, bool isMatch) {
            if (isMatch)
                hot.add(span.entry, arguments.totals);
        });
        reportIfDeferred(arguments, work);
    });
    hot.flush(arguments.totals);
}

/// Spans take two passes: this one learns where each thread is to write, so that they come out in order.
template <Mode mode>
__device__ void measure(const ScanArguments& arguments) {
    forEachWork<mode>(arguments, [&](const Work& work) {
        u32 spans = 0;
        scanStretch<mode>(work.text, work.stretch, [&spans](const Span&, bool isMatch) { spans += isMatch; });
        reportIfDeferred(arguments, work);
        const u32 soFar = runningSum(spans);
        arguments.sliceSpans[work.slice()] = soFar - spans;
        if (threadIndex() == slicesPerTile - 1)
            arguments.tileSpans[work.tile] = {.first = soFar, .chunkOrigin = 0};
    });
}

template <Mode mode>
__device__ void write(const ScanArguments& arguments) {
    forEachWork<mode>(arguments, [&](const Work& work) {
        const TileSpans tile = arguments.tileSpans[work.tile];
        if (tile.first == TileSpans::skipped)
            return;
        Span* next = arguments.spans + tile.first + arguments.sliceSpans[work.slice()];
        scanStretch<mode>(work.text, work.stretch, [&](Span span, bool isMatch) {
            span.start += work.origin - tile.chunkOrigin;
            if (isMatch)
                *next++ = span;
        });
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
    extern "C" __global__ void __launch_bounds__(slicesPerTile, residentTiles) pass##mode(ScanArguments arguments) {   \
        pass<Mode::mode>(arguments);                                                                                   \
    }
#define HANSIFT_SCAN_KERNELS(mode)                                                                                     \
    HANSIFT_SCAN_KERNEL(count, mode) HANSIFT_SCAN_KERNEL(measure, mode) HANSIFT_SCAN_KERNEL(write, mode)

HANSIFT_SCAN_KERNELS(Words)
HANSIFT_SCAN_KERNELS(Longest)
HANSIFT_SCAN_KERNELS(Segment)
HANSIFT_SCAN_KERNELS(All)

extern "C" __global__ void validate(ScanArguments arguments) {
    forEachTile(arguments, [&](u32 tile) {
        const u32 slice = tile * slicesPerTile + threadIndex();
        const SliceCheck check = checkSlice(arguments.trie, DeviceBytes{arguments.text}, slice);
        if (!check.isValid)
            arguments.status->isMalformed = 1;
        if (check.mayHoldInvisible)
            defer(arguments, Deferral::InvisibleSlice, slice * sliceBytes);
    });
}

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
