#include "app/viewer/search.h"

#include "app/viewer/matched_text.h"

#include <algorithm>

namespace hansift {
namespace {

std::u32string folded(std::u32string text) {
    for (char32_t& character : text)
        character = QChar::toCaseFolded(character);
    return text;
}

/// Those that start in one block, in text order.
std::vector<Range> occurrences(MatchedText& text, const BlockRecord& block, const Sought& sought) {
    std::vector<Range> found;
    if (const auto* words = std::get_if<QString>(&sought)) {
        const std::u32string needle = folded(words->toStdU32String());
        const u64 start = block.range.start;
        const std::u32string hay = folded(text.slice({start, block.range.end + needle.size()}).text);
        for (std::size_t at = hay.find(needle); at < block.range.length(); at = hay.find(needle, at + 1))
            found.push_back({start + at, start + at + needle.size()});
    } else if (block.matches != 0) {
        const auto* entry = std::get_if<EntryId>(&sought);
        for (const Mark& mark : text.slice(block.range).marks)
            if (mark.range.start >= block.range.start && (!entry || mark.entry == *entry))
                found.push_back(mark.range);
    }
    return found;
}

std::optional<Range> firstAfter(MatchedText& text, const Sought& sought, Range from, const std::stop_token& stop) {
    for (std::size_t next = 0; !stop.stop_requested();) {
        const bool mayGrow = text.catchUp();
        // An occurrence may run on into a block that has yet to come.
        for (; next + (mayGrow ? 1 : 0) < text.blocks().size() && !stop.stop_requested(); ++next) {
            if (text.blocks()[next].range.end <= from.start)
                continue;
            const auto found = occurrences(text, text.blocks()[next], sought);
            if (const auto after = std::ranges::upper_bound(found, from); after != found.end())
                return *after;
        }
        if (!mayGrow)
            break;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return std::nullopt;
}

std::optional<Range> lastBefore(MatchedText& text, const Sought& sought, Range from, const std::stop_token& stop) {
    while (text.catchUp() && text.length() <= from.end && !stop.stop_requested())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    for (std::size_t next = text.blocks().size(); next-- != 0 && !stop.stop_requested();) {
        if (text.blocks()[next].range.start > from.start)
            continue;
        const auto found = occurrences(text, text.blocks()[next], sought);
        if (const auto notBefore = std::ranges::lower_bound(found, from); notBefore != found.begin())
            return *std::prev(notBefore);
    }
    return std::nullopt;
}

} // namespace

std::optional<Location> search(const std::shared_ptr<const BlockIndex>& blockIndex, const Sought& sought, Location from,
                               Direction direction, const std::stop_token& stop) {
    const bool isForward = direction == Direction::Forward;
    const auto count = static_cast<u32>(blockIndex->job().texts.size());
    // The first text comes twice: from the place, and in the end from its edge.
    for (u32 step = 0; step <= count && count != 0 && !stop.stop_requested(); ++step) {
        MatchedText text(blockIndex, from.text);
        if (const auto found = (isForward ? firstAfter : lastBefore)(text, sought, from.range, stop))
            return Location{from.text, *found};
        const u64 edge = isForward ? 0 : ~u64{0};
        from = {TextId{(indexOf(from.text) + (isForward ? 1 : count - 1)) % count}, {edge, edge}};
    }
    return std::nullopt;
}

} // namespace hansift
