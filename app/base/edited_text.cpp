#include "app/base/edited_text.h"

#include "core/host_text.h"

#include <simdjson.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace hansift {
namespace {

/// The bytes of the variation selector that `text` starts with, if it does.
u32 selectorLength(std::string_view text) {
    const u32 word = HostBytes(text).word(0);
    const u32 first = utf8::decode(word);
    return (first >= 0xFE00 && first <= 0xFE0F) || (first >= 0xE0100 && first <= 0xE01EF) ? utf8::firstLength(word) : 0;
}

} // namespace

EditedText EditedText::mended(std::string_view bytes) {
    EditedText result(bytes);
    if (simdjson::validate_utf8(bytes))
        return result;
    const auto size = static_cast<u32>(bytes.size());
    for (u32 next = 0; next < size;) {
        const u32 start = next;
        UChar32 character = 0;
        U8_NEXT(bytes, next, size, character); // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro
        if (character < 0)
            result.replace(start, next, "\uFFFD");
    }
    result.finish();
    return result;
}

void EditedText::replace(u32 start, u32 end, std::string_view replacement) {
    if (m_edits.empty())
        m_edited.reserve(m_original.size() + 64);
    copyUpTo(start);
    const auto at = static_cast<u32>(m_edited.size());
    m_edits.push_back({start, end, at, at + static_cast<u32>(replacement.size())});
    m_edited += replacement;
}

void EditedText::finish() {
    if (!m_edits.empty())
        copyUpTo(m_original.size());
}

void EditedText::copyUpTo(std::size_t end) {
    const std::size_t done = m_edits.empty() ? 0 : m_edits.back().originalEnd;
    m_edited += m_original.substr(done, end - done);
}

u32 EditedText::fromOriginal(u32 offset) const {
    const auto later = std::ranges::upper_bound(m_edits, offset, {}, &Edit::originalEnd);
    if (later != m_edits.end() && later->originalStart < offset)
        return later->end;
    return later == m_edits.begin() ? offset : later[-1].end + (offset - later[-1].originalEnd);
}

u32 EditedText::originalOffset(EditIterator later, u32 offset) const {
    return later == m_edits.begin() ? offset : later[-1].originalEnd + (offset - later[-1].end);
}

u32 EditedText::originalStart(u32 offset) const {
    return originalOffset(std::ranges::upper_bound(m_edits, offset, {}, &Edit::end), offset);
}

void EditedText::toOriginal(std::span<Span> matches, u32 origin, u32 originalOrigin) const {
    auto afterStart = m_edits.begin();
    for (Span& match : matches) {
        const u32 start = origin + match.start;
        const u32 end = origin + match.end();
        while (afterStart != m_edits.end() && afterStart->end <= start)
            ++afterStart;
        auto afterEnd = afterStart;
        while (afterEnd != m_edits.end() && afterEnd->start < end)
            ++afterEnd;
        const u32 first = originalOffset(afterStart, start);
        u32 last = originalOffset(afterEnd, end);
        if (afterEnd != m_edits.end() && afterEnd->start == end)
            last += selectorLength(m_original.substr(last));
        match.length = static_cast<u16>(last - first);
        match.start = first - originalOrigin;
    }
}

} // namespace hansift
