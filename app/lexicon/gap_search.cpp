#include "app/lexicon/gap_search.h"

#include "core/types.h"

#include <algorithm>
#include <array>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/lexicon/gap_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hansift::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<u8, 64> bytes;
constexpr std::size_t width = hn::MaxLanes(bytes);

/// The start of the characters in some row of Unicode: the values that each half of their first three bytes may have.
struct Prefix {
    std::array<u16, 6> halves;
};

constexpr u16 any = 0xFFFF;
constexpr u16 oneOf(auto... values) {
    return static_cast<u16>(((1U << values) | ...));
}

/// Between them they hold every invisible character, and none that is common in Chinese prose. There can be eight.
constexpr std::array<Prefix, 8> prefixes{{
    {oneOf(0xE), oneOf(2), oneOf(8), oneOf(0), oneOf(8, 0xA), oneOf(0xA, 0xB, 0xC, 0xD, 0xE, 0xF)}, // U+200B, U+202A
    {oneOf(0xE), oneOf(2, 3), oneOf(8), oneOf(1, 5), oneOf(0xA), any},                              // U+2060, U+3164
    {oneOf(0xE), oneOf(0xF), oneOf(0xB), oneOf(8, 0xB, 0xE, 0xF), any, any},                        // U+FE00 to U+FFF8
    {oneOf(0xE), oneOf(1), any, any, any, any},                                                     // U+115F to U+180F
    {oneOf(0xC), oneOf(2, 0xD), oneOf(8, 0xA), oneOf(0xD, 0xF), any, any},                          // U+00AD, U+034F
    {oneOf(0xD), oneOf(8), oneOf(9), oneOf(0xC), any, any},                                         // U+061C
    {oneOf(0xF), oneOf(0, 3), oneOf(9, 0xA), oneOf(0, 0xB, 0xD), any, any},                         // U+1BCA0 and above
    {oneOf(0), oneOf(0xA, 0xD), any, any, any, any},                                                // Line ends
}};
constexpr u8 allButLineEnds = 0x7F;

/// For each half of a byte and each of its values, a bit for each prefix that allows it.
alignas(16) constexpr auto allowing = [] {
    std::array<std::array<u8, 16>, 6> tables{};
    for (std::size_t half = 0; half < tables.size(); ++half)
        for (std::size_t value = 0; value < 16; ++value)
            for (std::size_t prefix = 0; prefix < prefixes.size(); ++prefix)
                tables[half][value] |= (prefixes[prefix].halves[half] >> value & 1) << prefix;
    return tables;
}();

HWY_INLINE auto lookUp(const std::array<u8, 16>& table, hn::Vec<decltype(bytes)> halves) {
#if HWY_TARGET == HWY_SCALAR // Its vector is too short for the table.
    return hn::Set(bytes, table[hn::GetLane(halves)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(bytes, table.data()), halves);
#endif
}

/// Looks at `width` offsets, and so reads two bytes more. Returns the first at which one of the `wanted` prefixes
/// starts, or -1.
HWY_INLINE std::intptr_t firstPrefix(const u8* text, u8 wanted) {
    auto fitting = hn::Set(bytes, wanted);
#pragma GCC unroll 3
    for (std::size_t place = 0; place < 3; ++place) {
        const auto next = hn::LoadU(bytes, text + place);
        fitting &= lookUp(allowing[2 * place], hn::ShiftRight<4>(next));
        fitting &= lookUp(allowing[2 * place + 1], next & hn::Set(bytes, 15));
    }
    return hn::FindFirstTrue(bytes, hn::Ne(fitting, hn::Zero(bytes)));
}

std::size_t findPossibleGap(std::string_view text, std::size_t from, bool withLineEnds) {
    std::array<u8, width + 2> padded; // NOLINT(*-member-init): only the end of a text needs it
    for (; from < text.size(); from += width) {
        const auto* next = reinterpret_cast<const u8*>(text.data()) + from;
        if (text.size() - from < padded.size()) [[unlikely]] {
            std::fill(std::copy_n(next, text.size() - from, padded.begin()), padded.end(), 0);
            next = padded.data();
        }
        if (const std::intptr_t found = firstPrefix(next, withLineEnds ? 0xFF : allButLineEnds); found >= 0)
            return from + static_cast<std::size_t>(found);
    }
    return text.size();
}

} // namespace hansift::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hansift {

HWY_EXPORT(findPossibleGap);

std::size_t findPossibleGap(std::string_view text, std::size_t from, bool withLineEnds) {
    return HWY_DYNAMIC_DISPATCH(findPossibleGap)(text, from, withLineEnds);
}

} // namespace hansift
#endif
