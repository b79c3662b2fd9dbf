#include "app/text/formats/cues.h"

#include "app/text/strings.h"

#include <charconv>

namespace hansift::formats {

using namespace strings;
using namespace std::chrono_literals;
using std::chrono::milliseconds;

std::optional<milliseconds> parseTime(std::string_view text) {
    const std::size_t point = std::min(text.find_first_of(",."), text.size());
    std::string_view clock = text.substr(0, point);
    const std::string thousandths = (std::string(text.substr(std::min(point + 1, text.size()))) + "000").substr(0, 3);
    if (!contains(clock, ":") || clock.size() > 12 || !isNumber(thousandths))
        return std::nullopt;
    milliseconds time{};
    while (!clock.empty()) {
        const std::string_view field = takeUntil(clock, ":");
        u32 value = 0;
        if (!isNumber(field) || std::from_chars(field.data(), field.data() + field.size(), value).ec != std::errc())
            return std::nullopt;
        time = time * 60 + std::chrono::seconds(value);
    }
    return time + milliseconds(std::stoi(thousandths));
}

bool CueWriter::Showing::continues(const Showing& earlier) const {
    if (cue == earlier.cue || start > earlier.end)
        return false;
    constexpr milliseconds tooShortToRead = 200ms;
    const bool isLayer = start < earlier.end && earlier.start < end;
    const bool isFrame = std::min(end - start, earlier.end - earlier.start) < tooShortToRead;
    const bool isRolled = row < earlier.row || (row == earlier.row && earlier.isLastRow && !isLastRow);
    return end > start && (isLayer || isFrame || isRolled);
}

void CueWriter::startCue(milliseconds start, milliseconds end) {
    m_out.anchor(AnchorKind::Time, m_out.text().size(), static_cast<u64>(start.count()));
    m_current = {m_current.cue + 1, start, end};
    m_latestEnd = std::max(m_latestEnd, end);
}

void CueWriter::append(std::string_view text, std::string_view source) {
    throwIfStopped(m_out.stopToken());
    m_line += text;
    m_pieces.emplace_back(text.size(), source);
}

void CueWriter::endLine(bool isLastOfCue) {
    m_current.isLastRow = isLastOfCue;
    if (std::string_view rest = m_line; !isStillShown()) {
        for (const auto& [length, source] : m_pieces) {
            m_out.append(rest.substr(0, length), source);
            rest.remove_prefix(length);
        }
    }
    m_out.endLine();
    m_line.clear();
    m_pieces.clear();
    ++m_current.row;
}

void CueWriter::forgetBefore(milliseconds time) {
    if (m_latestEnd < time)
        m_showings.clear();
}

/// Also remembers the current line, for the cues to come.
bool CueWriter::isStillShown() {
    const std::string_view words = trimmed(m_line);
    if (words.empty())
        return false;
    const std::pair key(std::hash<std::string_view>()(words), m_current.start);
    const auto later = m_showings.upper_bound(key);
    const auto* earlier = later == m_showings.begin() ? nullptr : &*std::prev(later);
    const bool isShown = earlier && earlier->first.first == key.first && m_current.continues(earlier->second);
    Showing showing = m_current;
    showing.end = isShown ? std::max(showing.end, earlier->second.end) : showing.end;
    m_showings.insert_or_assign(later, key, showing);
    return isShown;
}

} // namespace hansift::formats
