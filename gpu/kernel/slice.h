#pragma once

// How a GPU divides a text: a block of threads takes a tile, and each thread a slice of it. A thread moves both ends of
// its slice on to the next cut point, and runs the ordinary scanner between them.

#include "core/choose.h"

namespace hansift::gpu {

/// An odd number of words, so that neighbouring threads read from different banks of shared memory.
constexpr u32 sliceBytes = 44;
constexpr u32 slicesPerTile = 512;
constexpr u32 tileBytes = sliceBytes * slicesPerTile;
/// In one launch, so that the counts of a block fit their bits.
constexpr u32 maxTilesPerBlock = 45;
/// Line feeds before and after each chunk, so that no thread has to check its bounds.
constexpr u32 paddingBytes = 512;

/// A thread leaves a longer stretch to the CPU. That bounds the time of a launch, whatever the text and the dictionary,
/// and in Mode::Segment the memory of a thread. Only in Mode::Words is the time linear in the length.
HANSIFT_SHARED constexpr u32 maxStretchBytes(Mode mode) {
    return mode == Mode::Words ? 256 : sliceBytes + 96;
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
    u32 isMalformed; ///< If so, nothing is scanned.
};

/// Something that the kernels leave to the CPU. Deferrals sort by their offsets in the batch.
struct Deferral {
    enum Kind : u32 {
        LongStretch,   ///< The stretch that starts here has not been scanned.
        InvisibleSlice ///< The slice that starts here holds an invisible character, and was scanned with it.
    };

    u32 bits;

    HANSIFT_SHARED static Deferral of(Kind kind, u32 offset) { return {offset << 1 | kind}; }
    HANSIFT_SHARED Kind kind() const { return static_cast<Kind>(bits & 1); }
    HANSIFT_SHARED u32 offset() const { return bits >> 1; }
};
/// One of each kind for each slice.
constexpr u32 deferralsPerTile = 2 * slicesPerTile;

/// Where a tile writes its spans.
struct TileSpans {
    static constexpr u32 skipped = ~0U;

    u32 first;       ///< Measuring writes their number here, and the worker turns that into the first one's index.
    u32 chunkOrigin; ///< What their offsets count from.
};

/// The one argument of each scanning kernel. A worker has pointers as wide as its device code's.
struct ScanArguments {
    Trie trie;
    const u32* text;
    Status* status;
    u32* deferred;   ///< The bits of each Deferral, in no order.
    u64* totals;     ///< By entry.
    u32* sliceSpans; ///< By slice: how many spans the slices before it in its tile have.
    TileSpans* tileSpans;
    Span* spans;
    u32 firstTile;
    u32 endTile;
};

/// What is true of the characters that start in a slice.
struct SliceCheck {
    bool isValid = true; ///< They are valid UTF-8, with no stray bytes after them.
    bool mayHoldInvisible = false;
};

template <class Bytes>
HANSIFT_SHARED SliceCheck checkSlice(const Trie& trie, const Bytes& bytes, u32 slice) {
    constexpr u32 planeOfTags = 0xE0000; // The table of symbols ends before it.
    SliceCheck check;
    for (u32 start = utf8::align(bytes, slice * sliceBytes); start < (slice + 1) * sliceBytes;) {
        const u32 end = utf8::align(bytes, start + 1);
        const u32 word = bytes.word(start);
        check.isValid &= utf8::isWellFormed(word, end - start);
        check.mayHoldInvisible |= trie.symbolOf(utf8::decode(word)).has(Invisible) || utf8::decode(word) >= planeOfTags;
        start = end;
    }
    return check;
}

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

/// What a thread is to scan. It is empty if its slice has no cut point, or if the stretch is left to the CPU.
struct Stretch {
    u32 start;
    u32 end;
    bool isDeferred;
};

/// `nextStart` is stretchStart() of the next slice, if that is known, and else no less than the start of the one after.
template <class Text>
HANSIFT_SHARED Stretch stretchOf(const Text& text, Mode mode, u32 slice, u32 start, u32 nextStart) {
    if (start >= (slice + 1) * sliceBytes)
        return {start, start, false};
    const u32 limit = start + maxStretchBytes(mode);
    const u32 end = nextStart < (slice + 2) * sliceBytes ? nextStart : stretchEnd(text, mode, start, limit);
    return {start, end < limit ? end : start, end >= limit};
}

template <Mode mode, class Text, class Sink>
HANSIFT_SHARED void scanStretch(const Text& text, Stretch stretch, Sink sink) {
    Cover covers[mode == Mode::Segment ? maxStretchBytes(mode) : 1]; // NOLINT(*-c-arrays): no standard library here
    Walker<Text> walker(text, stretch.start, stretch.end);
    choose(mode, walker, covers, sink);
}

} // namespace hansift::gpu
