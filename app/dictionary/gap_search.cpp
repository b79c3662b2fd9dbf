#include "app/dictionary/gap_search.h"

#include "core/types.h"

#include <algorithm>
#include <array>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/dictionary/gap_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hansift::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<u8, 64> bytes;
constexpr std::size_t width = hn::MaxLanes(bytes);

/// Looks at `width` offsets, and so reads two bytes more. Returns the first that may start a gap, or -1.
HWY_INLINE std::intptr_t firstPossibleGap(const u8* text, bool withLineEnds) {
    const auto first = hn::LoadU(bytes, text);
    const auto second = hn::LoadU(bytes, text + 1);
    const auto third = hn::LoadU(bytes, text + 2);
    const auto is = [](auto vector, u8 value, u8 bits = 0xFF)
                        HWY_ATTR { return hn::Eq(vector & hn::Set(bytes, bits), hn::Set(bytes, value)); };

    // U+2000 to U+207F, but for the rows of the dashes and quotation marks.
    auto found = hn::And(hn::And(is(first, 0xE2), is(second, 0x80, 0xFE)), is(third, 0, 0x10));
    found = hn::Or(found, hn::And(is(first, 0xC2), is(second, 0xAD)));    // The soft hyphen.
    found = hn::Or(found, hn::And(is(first, 0xE3), is(second, 0x85)));    // The Hangul filler.
    found = hn::Or(found, hn::AndNot(is(second, 0xBC), is(first, 0xEF))); // All but the full-width punctuation.
    found = hn::Or(found, hn::Or(hn::Or(is(first, 0xCD), is(first, 0xD8)), is(first, 0xE1)));
    found = hn::Or(found, is(first, 0xF0, 0xF0));
    if (withLineEnds)
        found = hn::Or(found, hn::Or(is(first, '\n'), is(first, '\r')));
    return hn::FindFirstTrue(bytes, found);
}

std::size_t findPossibleGap(std::string_view text, std::size_t from, bool withLineEnds) {
    std::array<u8, width + 2> padded; // NOLINT(*-member-init): only the end of a text needs it
    for (; from < text.size(); from += width) {
        const auto* next = reinterpret_cast<const u8*>(text.data()) + from;
        if (text.size() - from < padded.size()) [[unlikely]] {
            std::fill(std::copy_n(next, text.size() - from, padded.begin()), padded.end(), 0);
            next = padded.data();
        }
        if (const std::intptr_t found = firstPossibleGap(next, withLineEnds); found >= 0)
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
