#include "core/lanes.h"

#include "core/text.h"

#include <hwy/cache_control.h>

#include <array>
#include <cstring>

// Highway compiles this file once for each instruction set. The plain loops in it are vectorized by the compiler, so
// that they can call the same rules as every other scanner.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hansift::lanes::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<u32, 16> words;
constexpr u32 width = hn::MaxLanes(words);

u32 decode(const Trie& trie, const u8* utf8, u32 bytes, Symbol* symbols, u32* offsets) {
    auto* const values = reinterpret_cast<u32*>(symbols);
    const auto byteAt = [utf8](u32 offset) HWY_ATTR {
        return hn::PromoteTo(words, hn::LoadU(hn::Rebind<u8, decltype(words)>(), utf8 + offset));
    };
    u32 count = 0;
    for (u32 offset = 0; offset < bytes; offset += width) {
        const auto first = byteAt(offset);
        const auto word = first | hn::ShiftLeft<8>(byteAt(offset + 1)) | hn::ShiftLeft<16>(byteAt(offset + 2)) |
                          hn::ShiftLeft<24>(byteAt(offset + 3));
        const auto isLead =
            hn::And(hn::Ne(hn::ShiftRight<6>(first), hn::Set(words, 2)), hn::FirstN(words, bytes - offset));
        hn::CompressStore(hn::Iota(words, 0) + hn::Set(words, offset), isLead, words, offsets + count);
        count += static_cast<u32>(hn::CompressStore(word, isLead, words, values + count));
    }
    const Trie local = trie; // Can't change under the stores below.
    for (u32 i = 0; i < count; ++i)
        values[i] = HWY_MIN(utf8::decode(values[i]), local.lastSymbol);
#pragma GCC unroll 4
    for (u32 i = 0; i < count; ++i)
        values[i] = local.symbols[values[i]].bits;
    return count;
}

void markInner(const Symbol* HWY_RESTRICT symbols, u32 count, u32* HWY_RESTRICT inner) {
    for (std::ptrdiff_t i = 0; i < std::ptrdiff_t{count}; ++i)
        inner[i] = areOneUnit(symbols[i - 2], symbols[i - 1], symbols[i], symbols[i + 1]) ? ~0U : 0;
}

void advance(const Node* nodes, const Symbol* symbols, const u32* inner, const Walks& walks) {
    // The nodes are mostly not in the cache. A loop that does nothing but fetch them has the most under way at once.
    constexpr u32 group = 64;
    struct Step {
        Symbol last;
        Symbol next;
    };
    std::array<Node, group> arrived;
    std::array<Step, group> steps;
    std::array<u32, group> endsInside;
    for (std::size_t first = 0; first < walks.count; first += group) {
        const u32* const starts = walks.starts + first;
        u32* HWY_RESTRICT const slots = walks.slots + first;
        u32* HWY_RESTRICT const entries = walks.entries + first;
        u32* HWY_RESTRICT const costs = walks.costs + first;
        const std::size_t count = HWY_MIN(group, walks.count - first);
        for (std::size_t i = 0; i < count; ++i) {
            hwy::Prefetch(nodes + slots[i + group]);
            arrived[i] = nodes[slots[i]];
            std::memcpy(static_cast<void*>(&steps[i]), symbols + starts[i], sizeof(Step));
            endsInside[i] = inner[std::size_t{starts[i]} + 1];
        }
        for (std::size_t i = 0; i < ((count + width - 1) & ~std::size_t{width - 1}); ++i) {
            const u32 isAlive = arrived[i].isReachedBy(steps[i].last) ? ~0U : 0;
            const u32 goesOn = arrived[i].mayLeadOn(steps[i].next) ? isAlive : 0;
            entries[i] = indexOf(arrived[i].entry) | ~isAlive | endsInside[i];
            slots[i] = arrived[i].slotOf(steps[i].next) & goesOn;
            costs[i] = arrived[i].cost;
        }
    }
}

u32 filter(const u32* keys, u32 dropped, u32 count, std::initializer_list<Copy> copies) {
    u32 kept = 0;
    for (u32 i = 0; i < count; i += width) {
        const auto keep =
            hn::And(hn::Ne(hn::LoadU(words, keys + i), hn::Set(words, dropped)), hn::FirstN(words, count - i));
        for (const Copy& copy : copies)
            hn::StoreU(hn::Compress(hn::LoadU(words, copy.from + i), keep), words, copy.to + kept);
        kept += static_cast<u32>(hn::CountTrue(words, keep));
    }
    return kept;
}

} // namespace hansift::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hansift::lanes {

HWY_EXPORT(decode);
HWY_EXPORT(markInner);
HWY_EXPORT(advance);
HWY_EXPORT(filter);

u32 decode(const Trie& trie, const u8* utf8, u32 bytes, Symbol* symbols, u32* offsets) {
    return HWY_DYNAMIC_DISPATCH(decode)(trie, utf8, bytes, symbols, offsets);
}

void markInner(const Symbol* symbols, u32 count, u32* inner) {
    HWY_DYNAMIC_DISPATCH(markInner)(symbols, count, inner);
}

void advance(const Node* nodes, const Symbol* symbols, const u32* inner, const Walks& walks) {
    HWY_DYNAMIC_DISPATCH(advance)(nodes, symbols, inner, walks);
}

u32 filter(const u32* keys, u32 dropped, u32 count, std::initializer_list<Copy> copies) {
    return HWY_DYNAMIC_DISPATCH(filter)(keys, dropped, count, copies);
}

} // namespace hansift::lanes
#endif
