#pragma once

#include "gpu/kernel/intrinsics.h"
#include "gpu/kernel/slice.h"

namespace hansift::gpu {

/// A block's counts in shared memory, for whichever entries come first, and those are likely the commonest. Without
/// them, all threads would queue for the total of 的. An entry may take either word of one pair; a word has a tag,
/// which tells the entry, above its count.
class HotCounts {
public:
    __device__ void clear() {
        for (u32 pair = threadIndex(); pair < pairCount; pair += slicesPerTile)
            m_pairs[pair] = 0;
        __syncthreads();
    }

    __device__ void add(EntryId entry, u64* totals) {
        const u32 pair = indexOf(entry) % pairCount;
        const u32 tag = indexOf(entry) / pairCount + 1;
        const u64 both = static_cast<volatile u64*>(m_pairs)[pair];
        const u32 firstOwner = static_cast<u32>(both) >> countBits;
        const bool takesFirst = firstOwner == 0 || firstOwner == tag;
        u32* const word = &words()[2 * pair + (takesFirst ? 0 : 1)];
        u32 owner = takesFirst ? firstOwner : static_cast<u32>(both >> (32 + countBits));
        if (owner == 0)
            owner = tag <= maxTag ? atomicCAS(word, 0, tag << countBits) >> countBits : ~0U;
        if (owner == 0 || owner == tag)
            atomicAdd(word, 1U);
        else
            atomicAdd(&totals[indexOf(entry)], u64{1});
    }

    __device__ void flush(u64* totals) {
        __syncthreads();
        for (u32 index = threadIndex(); index < 2 * pairCount; index += slicesPerTile)
            if (const u32 word = words()[index]; word != 0)
                atomicAdd(&totals[((word >> countBits) - 1) * pairCount + index / 2], u64{word % (1U << countBits)});
    }

private:
    static constexpr u32 pairCount = 2048;
    static constexpr u32 countBits = 20;
    static constexpr u32 maxTag = ~0U >> countBits;
    // No entry matches more often than its text has bytes.
    static_assert(maxTilesPerBlock * (tileBytes + paddingBytes) < 1U << countBits);

    __device__ u32* words() { return reinterpret_cast<u32*>(m_pairs); }

    u64 m_pairs[pairCount];
};

} // namespace hansift::gpu
