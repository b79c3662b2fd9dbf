#pragma once

// How a GPU divides a text: a block of threads takes a tile, and each thread a slice of it. A thread moves both ends of
// its slice on to the next cut point, and runs the ordinary scanner between them.

#include "core/choose.h"

namespace hansift::gpu {

#ifndef SLICE
#define SLICE 32
#endif
constexpr u32 sliceBytes = SLICE;
constexpr u32 slicesPerTile = 256;
constexpr u32 tileBytes = sliceBytes * slicesPerTile;
/// Line feeds before and after each chunk, so that no thread has to check its bounds.
constexpr u32 paddingBytes = 256;

/// A thread leaves a longer stretch to the CPU. That bounds the time of a launch, whatever the text and the dictionary,
/// and in Mode::Segment the memory of a thread.
HANSIFT_SHARED constexpr u32 maxStretchBytes(Mode mode) {
    return mode == Mode::Segment ? sliceBytes + 96 : 256;
}

/// Text in device memory, which is only read in aligned words.
struct DeviceBytes {
    const u32* words;

    HANSIFT_SHARED u32 word(u32 offset) const {
        const u32* low = words + (static_cast<i32>(offset) >> 2);
        return static_cast<u32>((u64{low[1]} << 32 | low[0]) >> (offset % 4 * 8));
    }
};

/// What the kernels report of a batch.
struct Status {
    u32 tilesDone; ///< Tells a kernel that never ran from one that found nothing.
    u32 deferredCount;
};

/// A tile with this as its first span writes none.
constexpr u32 skippedTile = ~0U;

/// The one argument of each scanning kernel. A worker has pointers as wide as its device code's.
struct ScanArguments {
    Trie trie;
    const u32* text;
    Status* status;
    u32* deferred;   ///< Where each stretch that was left to the CPU starts, in no order.
    u64* totals;     ///< By entry.
    u32* sliceSpans; ///< By slice: how many spans the slices before it in its tile have.
    u32* tileSpans;  ///< By tile. Measuring writes its number of spans; the worker turns that into its first span.
    Span* spans;
    u32 firstTile;
    u32 endTile;
};

/// Where the stretch of a slice starts. Beyond the slice if it has no cut point, and so nothing to do.
template <class Text>
HANSIFT_SHARED u32 stretchStart(const Text& text, Mode mode, u32 slice) {
    return nextCutPoint(text, mode, text.align(slice * sliceBytes), (slice + 1) * sliceBytes);
}

/// Where the stretch that starts at `start` ends, or else the first position from `limit` on.
template <class Text>
HANSIFT_SHARED u32 stretchEnd(const Text& text, Mode mode, u32 start, u32 limit) {
    return nextCutPoint(text, mode, text.align((start / sliceBytes + 1) * sliceBytes), limit);
}

/// Gives `sink` the matches of a slice, or else gives `defer` the start of a stretch that is too long.
template <Mode mode, class Text, class Sink, class Defer>
HANSIFT_SHARED void scanSlice(const Text& text, u32 slice, Sink sink, Defer defer) {
    const u32 start = stretchStart(text, mode, slice);
    if (start >= (slice + 1) * sliceBytes)
        return;
    const u32 limit = start + maxStretchBytes(mode);
    const u32 end = stretchEnd(text, mode, start, limit);
    if (end >= limit)
        return defer(start);
    Cover covers[mode == Mode::Segment ? maxStretchBytes(mode) : 1]; // NOLINT(*-c-arrays): no standard library here
    Walker<Text> walker(text, start, end);
    choose(mode, walker, covers, sink);
}

} // namespace hansift::gpu
