#include "core/batch/vector_loops.h"

#include "core/text.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <cstring>

// Highway compiles this file once for each instruction set. The plain loops in it are vectorized by the compiler, so
// that they can call the same rules as every other scanner.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/batch/vector_loops.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hansift::vectorLoops::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<u32, 16> words;
constexpr u32 width = hn::MaxLanes(words);

/// Whole vectors, so that a plain loop needs no slow end.
std::ptrdiff_t roundUp(std::size_t count) {
    return static_cast<std::ptrdiff_t>((count + width - 1) & ~std::size_t{width - 1});
}

/// Writes pick(offsets, words) for each offset at which a character starts, and returns their number.
template <class Pick>
HWY_INLINE u32 mapCharacters(const u8* utf8, u32 bytes, u32* out, Pick pick) {
    // Two shuffles give lane i the four bytes from offset i: one of words, and one of bytes within each four lanes.
    const auto lane = hn::Iota(words, 0);
    const auto inBlock = lane & hn::Set(words, 3);
    const auto wordOrder = hn::IndicesFromVec(words, hn::ShiftRight<2>(lane) + inBlock);
    const auto byteOrder = inBlock * hn::Set(words, 0x01010101) + hn::Set(words, 0x03020100);
    u32* next = out;
    for (u32 offset = 0; offset < bytes; offset += width) {
        const auto loaded = hn::LoadU(words, reinterpret_cast<const u32*>(utf8 + offset));
        const auto word = hn::TableLookupBytes(hn::TableLookupLanes(loaded, wordOrder), byteOrder);
        const auto isLead = hn::Ne(word & hn::Set(words, 0xC0), hn::Set(words, 0x80));
        hn::StoreU(hn::Compress(pick(lane + hn::Set(words, offset), word), isLead), words, next);
        next += hn::CountTrue(words, isLead);
    }
    return static_cast<u32>(next - out);
}

u32 decode(const Trie& trie, const u8* utf8, u32 bytes, Symbol* symbols) {
    auto* const values = reinterpret_cast<u32*>(symbols);
    const u32 count = mapCharacters(utf8, bytes, values, [](auto, auto word) HWY_ATTR { return word; });
    const Trie local = trie; // Can't change under the stores below.
    for (std::ptrdiff_t i = 0; i < roundUp(count); ++i)
        values[i] = HWY_MIN(utf8::decode(values[i]), local.lastSymbol);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i)
        values[i] = local.symbols[values[i]].bits;
    return count;
}

void locate(const u8* utf8, u32 bytes, u32* offsets) {
    mapCharacters(utf8, bytes, offsets, [](auto offset, auto) HWY_ATTR { return offset; });
}

HWY_INLINE u32 stepTo(const Symbol* symbol, u32 followsMask) {
    const bool isInner = areOneUnit(symbol[-2], symbol[-1], symbol[0], symbol[1]);
    return symbol->code() | (followsMask & Step::follows) | (maskOf(isInner) & Step::isInner);
}

void prepare(const Trie& trie, Mode mode, const Symbol* HWY_RESTRICT symbols, u32 count, Step* HWY_RESTRICT steps,
             u32* HWY_RESTRICT firstSlots) {
    const std::ptrdiff_t size = roundUp(count);
    if (mode == Mode::Words) {
        for (std::ptrdiff_t i = 0; i < size; ++i) {
            steps[i].bits = stepTo(symbols + i, ~maskOf(symbols[i].has(WhiteSpace)));
            firstSlots[i] = symbols[i].code() | maskOf((symbols[i - 1].bits & ~symbols[i].bits & WhiteSpace) == 0);
        }
        return;
    }
    const PairGrid grid = trie.pairGrid;
    const u32* const pairs = trie.pairs;
    u32* const pairWords = firstSlots;
    for (std::ptrdiff_t i = 0; i < size; ++i)
        pairWords[i] = grid.bitOf(symbols[i - 1].code(), symbols[i].code()) / 32;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i)
        pairWords[i] = pairs[pairWords[i]];
    for (std::ptrdiff_t i = 0; i < size; ++i) {
        const u32 bit = grid.bitOf(symbols[i - 1].code(), symbols[i].code()) % 32;
        steps[i].bits = stepTo(symbols + i, -((pairWords[i] >> bit) & 1) & maskOf(symbols[i].code() != 0));
    }
    for (std::ptrdiff_t i = 0; i < size; ++i) {
        const bool mayFind = ((symbols[i].bits & EntryAlone) | (steps[i + 1].bits & Step::follows)) != 0;
        firstSlots[i] = symbols[i].code() | ~maskOf(mayFind) | maskOf((steps[i].bits & Step::isInner) != 0);
    }
}

void advance(const Node* nodes, const Step* steps, const Walks& walks) {
    // Gathering a group of nodes first lets the compiler turn the rules into vector code.
    constexpr u32 group = 64;
    struct Stride {
        Step last;
        Step next;
    };
    std::array<Node, group> arrived;
    std::array<Stride, group> strides;
    for (std::size_t first = 0; first < walks.count; first += group) {
        const u32* const starts = walks.starts + first;
        u32* HWY_RESTRICT const slots = walks.slots + first;
        u32* HWY_RESTRICT const entries = walks.entries + first;
        const std::size_t count = HWY_MIN(group, walks.count - first);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) {
            arrived[i] = nodes[slots[i]];
            std::memcpy(static_cast<void*>(&strides[i]), steps + static_cast<u16>(starts[i]), sizeof(Stride));
        }
        for (std::ptrdiff_t i = 0; i < roundUp(count); ++i) {
            const auto& [last, next] = strides[i];
            const u32 isAlive = maskOf(arrived[i].isReachedBy(last.symbol()));
            const u32 goesOn = maskOf(arrived[i].mayLeadOn(next.symbol())) & maskOf((next.bits & Step::follows) != 0);
            entries[i] = indexOf(arrived[i].entry) | ~isAlive | maskOf((next.bits & Step::isInner) != 0);
            slots[i] = arrived[i].slotOf(next.symbol()) & isAlive & goesOn;
        }
        // The next nodes are mostly not in the cache, and have the rest of this level to arrive.
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i)
            hwy::Prefetch(nodes + slots[i]);
        if (u32* HWY_RESTRICT const costs = walks.costs ? walks.costs + first : nullptr)
            for (std::ptrdiff_t i = 0; i < roundUp(count); ++i)
                costs[i] = arrived[i].cost | (prohibitiveCost & maskOf(entries[i] == ~0U));
    }
}

template <std::size_t Size>
u32 filterColumns(const u32* keys, u32 dropped, u32 count, const Copy* given) {
    std::array<Copy, Size> copies;
    std::copy_n(given, Size, copies.begin());
    std::size_t kept = 0;
    const auto copyKept = [&](std::size_t first, auto keep) HWY_ATTR {
        for (const Copy& copy : copies)
            hn::StoreU(hn::Compress(hn::LoadU(words, copy.from + first), keep), words, copy.to + kept);
        kept += hn::CountTrue(words, keep);
    };
    const auto isKept = [&](std::size_t first)
                            HWY_ATTR { return hn::Ne(hn::LoadU(words, keys + first), hn::Set(words, dropped)); };
    std::size_t first = 0;
    for (; first + width <= count; first += width)
        copyKept(first, isKept(first));
    copyKept(first, hn::And(isKept(first), hn::FirstN(words, count - first)));
    return static_cast<u32>(kept);
}

u32 filter(const u32* keys, u32 dropped, u32 count, std::initializer_list<Copy> copies) {
    constexpr std::array bySize{filterColumns<1>, filterColumns<2>, filterColumns<3>};
    return bySize[copies.size() - 1](keys, dropped, count, copies.begin());
}

} // namespace hansift::vectorLoops::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hansift::vectorLoops {

HWY_EXPORT(decode);
HWY_EXPORT(locate);
HWY_EXPORT(prepare);
HWY_EXPORT(advance);
HWY_EXPORT(filter);

u32 decode(const Trie& trie, const u8* utf8, u32 bytes, Symbol* symbols) {
    return HWY_DYNAMIC_DISPATCH(decode)(trie, utf8, bytes, symbols);
}

void locate(const u8* utf8, u32 bytes, u32* offsets) {
    HWY_DYNAMIC_DISPATCH(locate)(utf8, bytes, offsets);
}

void prepare(const Trie& trie, Mode mode, const Symbol* symbols, u32 count, Step* steps, u32* firstSlots) {
    HWY_DYNAMIC_DISPATCH(prepare)(trie, mode, symbols, count, steps, firstSlots);
}

void advance(const Node* nodes, const Step* steps, const Walks& walks) {
    HWY_DYNAMIC_DISPATCH(advance)(nodes, steps, walks);
}

u32 filter(const u32* keys, u32 dropped, u32 count, std::initializer_list<Copy> copies) {
    return HWY_DYNAMIC_DISPATCH(filter)(keys, dropped, count, copies);
}

} // namespace hansift::vectorLoops
#endif
