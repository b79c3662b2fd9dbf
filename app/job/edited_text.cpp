#include "app/job/edited_text.h"

#include "core/host_text.h"

#include <simdjson.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace hansift {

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
    result.copyUpTo(size);
    return result;
}

EditedText EditedText::joined(std::string_view text, const Trie& trie) {
    EditedText result(text);
    const HostText characters(trie, text);
    // Two searches, as each for one byte is many times faster than one for either.
    std::size_t feed = text.find('\n');
    std::size_t carriage = text.find('\r');
    while (std::min(feed, carriage) != std::string_view::npos) {
        const auto start = static_cast<u32>(std::min(feed, carriage));
        const u32 end = start + (text.substr(start).starts_with("\r\n") ? 2 : 1);
        const Symbol before = characters.at(characters.previous(start)).symbol;
        const Symbol after = characters.at(end).symbol;
        if (!before.has(WhiteSpace) && !after.has(WhiteSpace))
            result.replace(start, end, before.has(Letter) && after.has(Letter) ? " " : "");
        feed = feed < end ? text.find('\n', end) : feed;
        carriage = carriage < end ? text.find('\r', end) : carriage;
    }
    if (!result.m_edits.empty())
        result.copyUpTo(text.size());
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

void EditedText::copyUpTo(std::size_t end) {
    const std::size_t done = m_edits.empty() ? 0 : m_edits.back().originalEnd;
    m_edited += m_original.substr(done, end - done);
}

u32 EditedText::fromOriginal(u32 offset) const {
    const auto later = std::ranges::upper_bound(m_edits, offset, {}, &Edit::originalEnd);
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
        match.length = static_cast<u16>(originalOffset(afterEnd, end) - first);
        match.start = first - originalOrigin;
    }
}

} // namespace hansift
