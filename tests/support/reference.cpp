#include "tests/support/reference.h"

#include <QChar>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hansift::test {
namespace {

bool isLetter(char32_t c) {
    const QChar::Script script = QChar::script(c);
    return (c >= 0x300 && c <= 0x36F) ||
           (QChar::isLetter(c) &&
            (script == QChar::Script_Latin || script == QChar::Script_Greek || script == QChar::Script_Cyrillic));
}

} // namespace

/// Folded text, and its units.
class Reference::Text {
public:
    Text(std::u32string folded, bool insideWords) : characters(std::move(folded)), m_insideWords(insideWords) {}

    std::size_t size() const { return characters.size(); }
    bool isEdge(std::size_t i) const {
        if (m_insideWords || i == 0 || i == size())
            return true;
        return !(isLetter(characters[i - 1]) && isLetter(characters[i])) && !(isDigit(i - 1) && isDigit(i));
    }
    std::size_t unitEnd(std::size_t i) const {
        while (!isEdge(++i)) {
        }
        return i;
    }
    bool isPunctuation(std::size_t i) const { return QChar::isPunct(characters[i]) && isEdge(i); }
    bool isSpace(std::size_t i) const { return QChar::isSpace(characters[i]); }

    std::u32string characters;

private:
    bool isDigit(std::size_t i) const {
        return QChar::isDigit(characters[i]) ||
               (characters[i] == '.' && i > 0 && i + 1 < size() && QChar::isDigit(characters[i - 1]) &&
                QChar::isDigit(characters[i + 1]));
    }

    bool m_insideWords;
};

Reference::Reference(const std::vector<Term>& terms, const MatchRules& rules) : m_rules(rules) {
    for (const auto& [spelling, frequency] : terms) {
        Entry& entry = m_entries.try_emplace(fold(spelling), Entry{static_cast<u32>(m_entries.size())}).first->second;
        entry.frequency = std::max(entry.frequency, frequency);
        m_longest = std::max(m_longest, spelling.size());
    }
    price();
}

std::u32string Reference::fold(std::u32string text) const {
    for (char32_t& c : text) {
        if (m_rules.foldWidth && c >= 0xFF01 && c <= 0xFF5E)
            c = c - 0xFF01 + '!';
        if (m_rules.foldWidth && (c == 0x3000 || c == 0xA0))
            c = ' ';
        if (m_rules.foldCase)
            c = QChar::toCaseFolded(c);
    }
    return text;
}

void Reference::price() {
    double total = 0;
    for (const auto& [key, entry] : m_entries)
        total += static_cast<double>(entry.frequency.value_or(1));
    const auto costOf = [total](u64 frequency) {
        return std::llround(4096 * std::log(std::max(total, 1.0) / static_cast<double>(frequency)));
    };
    m_unmatchedCost = costOf(1);
    for (auto& [key, entry] : m_entries) {
        if (entry.frequency) {
            entry.cost = costOf(std::max<u64>(*entry.frequency, 1));
            continue;
        }
        std::vector<long long> cover{0};
        for (std::size_t end = 1; end <= key.size(); ++end) {
            cover.push_back(cover.back() + m_unmatchedCost);
            for (std::size_t start = 0; start < end; ++start)
                if (const auto part = m_entries.find(key.substr(start, end - start)); part != m_entries.end())
                    if (const u64 frequency = part->second.frequency.value_or(0); frequency != 0)
                        cover[end] = std::min(cover[end], cover[start] + costOf(frequency));
        }
        entry.cost = std::max(0LL, std::min(m_unmatchedCost, cover.back() - 1));
    }
}

const Reference::Entry* Reference::entryAt(const Text& text, std::size_t start, std::size_t end) const {
    if (end - start > m_longest || !text.isEdge(start) || !text.isEdge(end))
        return nullptr;
    const auto found = m_entries.find(text.characters.substr(start, end - start));
    return found == m_entries.end() ? nullptr : &found->second;
}

std::vector<Match> Reference::candidatesAt(const Text& text, std::size_t start) const {
    std::vector<Match> candidates;
    for (std::size_t end = start + 1; end <= std::min(text.size(), start + m_longest); ++end)
        if (const Entry* entry = entryAt(text, start, end))
            candidates.push_back({start, end, entry->id});
    return candidates;
}

std::vector<Match> Reference::words(const Text& text) const {
    std::vector<Match> matches;
    const auto take = [&](std::size_t start, std::size_t end, bool byCharacter) {
        const Entry* entry = entryAt(text, start, end);
        if (entry)
            matches.push_back({start, end, entry->id, byCharacter});
        return entry != nullptr;
    };
    const auto forEachBetween = [&](std::size_t from, std::size_t to, auto isDivider, auto visit) {
        for (std::size_t i = from; i <= to; ++i)
            if (i == to || (text.*isDivider)(i))
                visit(std::exchange(from, i + 1), i);
    };
    forEachBetween(0, text.size(), &Text::isSpace, [&](std::size_t run, std::size_t runEnd) {
        if (take(run, runEnd, false))
            return;
        forEachBetween(run, runEnd, &Text::isPunctuation, [&](std::size_t part, std::size_t partEnd) {
            if (!take(part, partEnd, false))
                for (std::size_t unit = part; unit < partEnd; unit = text.unitEnd(unit))
                    take(unit, text.unitEnd(unit), true);
        });
    });
    return matches;
}

std::vector<Match> Reference::cheapest(const Text& text) const {
    struct Choice {
        long long cost = 0;
        std::size_t end = 0;
        const Entry* entry = nullptr;
    };
    std::vector<Choice> best(text.size() + 1);
    for (std::size_t start = text.size(); start-- != 0;) {
        if (!text.isEdge(start))
            continue;
        best[start] = {m_unmatchedCost + best[text.unitEnd(start)].cost, text.unitEnd(start)};
        for (const Match& candidate : candidatesAt(text, start)) {
            const Entry* entry = entryAt(text, start, candidate.end);
            if (entry->frequency != 0U && entry->cost + best[candidate.end].cost <= best[start].cost)
                best[start] = {entry->cost + best[candidate.end].cost, candidate.end, entry};
        }
    }
    std::vector<Match> matches;
    for (std::size_t start = 0; start < text.size(); start = best[start].end)
        if (best[start].entry)
            matches.push_back({start, best[start].end, best[start].entry->id});
    return matches;
}

std::vector<Match> Reference::match(const std::u32string& text, Mode mode) const {
    const Text folded(fold(text), m_rules.insideWords);
    if (mode == Mode::Words)
        return words(folded);
    if (mode == Mode::Segment)
        return cheapest(folded);
    std::vector<Match> matches;
    for (std::size_t start = 0; start < folded.size();) {
        const std::vector<Match> candidates = candidatesAt(folded, start);
        const bool takesLongest = mode == Mode::Longest && !candidates.empty();
        matches.insert(matches.end(), takesLongest ? candidates.end() - 1 : candidates.begin(), candidates.end());
        start = takesLongest ? candidates.back().end : folded.unitEnd(start);
    }
    return matches;
}

std::vector<Match> Reference::match(const std::u32string& text, Mode mode, bool joinLines,
                                    const Reference* allowed) const {
    std::u32string joined;
    std::vector<std::size_t> origins;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t after = i + (text.compare(i, 2, U"\r\n") == 0 ? 2 : 1);
        const bool isPassedOver = joinLines && (text[i] == '\n' || text[i] == '\r') && i > 0 && after < text.size() &&
                                  !QChar::isSpace(text[i - 1]) && !QChar::isSpace(text[after]);
        if (!isPassedOver || (isLetter(text[i - 1]) && isLetter(text[after]))) {
            joined += isPassedOver ? U' ' : text[i];
            origins.push_back(i);
        }
        i = isPassedOver ? after - 1 : i;
    }
    std::vector<Match> matches = match(joined, mode);
    const std::vector<Match> shields = allowed ? allowed->match(joined, Mode::All) : std::vector<Match>();
    std::erase_if(matches, [&](const Match& found) {
        return std::ranges::any_of(
            shields, [&](const Match& shield) { return shield.start <= found.start && found.end <= shield.end; });
    });
    for (Match& found : matches)
        found = {origins[found.start], origins[found.end - 1] + 1, found.entry, found.byCharacter};
    return matches;
}

} // namespace hansift::test
