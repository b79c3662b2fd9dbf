#include "tests/support/reference.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hansift::test {
namespace {

/// The cost of an entry of frequency 0.
constexpr long long never = 1LL << 40;

bool isLetter(char32_t c) {
    const QChar::Script script = QChar::script(c);
    return (c >= 0x300 && c <= 0x36F) ||
           (QChar::isLetter(c) &&
            (script == QChar::Script_Latin || script == QChar::Script_Greek || script == QChar::Script_Cyrillic));
}

bool isInvisible(char32_t c) {
    return c == 0xAD || (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xFEFF || (c >= 0xFE00 && c <= 0xFE0F) ||
           (c >= 0xE0000 && c <= 0xE0FFF);
}

bool isSelector(char32_t c) {
    return (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF);
}

bool isHan(char32_t c) {
    return QChar::script(c) == QChar::Script_Han;
}

/// A character of a text whose gaps are closed, and where it was.
struct Kept {
    char32_t character;
    std::size_t origin;
};

/// Closes gaps, the widest kind first. A gap of one kind that stays open is searched for gaps of the next.
class Gaps {
public:
    Gaps(const std::u32string& text, Ignore ignore, const Extras& extras, Mode mode)
        : m_text(text), m_ignore(ignore), m_extras(extras), m_mode(mode) {}

    std::vector<Kept> close() const {
        std::vector<Kept> kept;
        const bool hasSpaces = m_ignore >= Ignore::Spaces || m_extras.joinsLines;
        close(0, m_text.size(), m_ignore == Ignore::Symbols ? 2 : (hasSpaces ? 1 : 0), kept);
        return kept;
    }

private:
    bool isInGap(char32_t c, int kind) const {
        return (isInvisible(c) && m_ignore != Ignore::Nothing) || (kind >= 1 && QChar::isSpace(c)) ||
               (kind >= 2 && c != 0xFFFD && (QChar::isPunct(c) || QChar::isSymbol(c)));
    }

    std::optional<std::u32string> replacement(std::size_t start, std::size_t end, int kind) const {
        QString gap = QString::fromStdU32String(m_text.substr(start, end - start));
        if (gap.toUtf8().size() > 240)
            return std::nullopt;
        if (kind == 0)
            return U"";
        if (start == 0 || end == m_text.size())
            return std::nullopt;
        const QStringList lines = gap.replace("\r\n", "\n").replace('\r', '\n').split('\n');
        std::size_t indent = 0;
        for (const char32_t c : lines.back().toStdU32String()) {
            if (!isInGap(c, 1))
                break;
            indent += isInvisible(c) ? 0 : 1;
        }
        const bool isWrap = m_extras.joinsLines && lines.size() == 2 && indent <= m_extras.indent;
        const char32_t left = m_text[start - 1];
        const char32_t right = m_text[end];
        if (m_ignore >= Ignore::Spaces && isHan(left) && isHan(right) && (lines.size() == 1 || isWrap))
            return U"";
        if (kind == 2 || !isWrap)
            return std::nullopt;
        const bool hasSpace = std::ranges::any_of(lines.join(""), [](QChar c) { return c.isSpace(); });
        const bool isSpelled = (isLetter(left) || QChar::isDigit(left)) && (isLetter(right) || QChar::isDigit(right));
        return (isLetter(left) && isLetter(right)) || (hasSpace && (isSpelled || m_mode == Mode::Words)) ? U" " : U"";
    }

    void close(std::size_t start, std::size_t limit, int kind, std::vector<Kept>& kept) const {
        for (std::size_t end = start; start < limit; start = end) {
            while (kind >= 0 && end < limit && isInGap(m_text[end], kind))
                ++end;
            if (end == start)
                kept.push_back({m_text[end++], start});
            else if (const auto closed = replacement(start, end, kind))
                kept.insert(kept.end(), closed->size(), {U' ', start});
            else
                close(start, end, kind - 1, kept);
        }
    }

    const std::u32string& m_text;
    Ignore m_ignore;
    const Extras& m_extras;
    Mode m_mode;
};

std::u32string charactersOf(const std::vector<Kept>& kept) {
    std::u32string text(kept.size(), 0);
    std::ranges::transform(kept, text.begin(), &Kept::character);
    return text;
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

    bool isShielded(std::size_t start, std::size_t end) const { return start < reach.size() && end <= reach[start]; }

    std::u32string characters;
    std::vector<std::size_t> reach; ///< By start: the furthest end of an allowed phrase that starts there or before.

private:
    bool isDigit(std::size_t i) const {
        return QChar::isDigit(characters[i]) ||
               (characters[i] == '.' && i > 0 && i + 1 < size() && QChar::isDigit(characters[i - 1]) &&
                QChar::isDigit(characters[i + 1]));
    }

    bool m_insideWords;
};

Reference::Reference(const std::vector<Term>& terms, const MatchRules& rules, Extras extras)
    : m_rules(rules), m_extras(std::move(extras)) {
    add(terms, !m_extras.behind.empty());
    add(m_extras.behind, false);
    price();
}

void Reference::add(const std::vector<Term>& terms, bool isInFront) {
    const std::map<std::u32string, Entry> earlier = m_entries;
    for (const auto& [spelling, frequency] : terms) {
        const std::u32string key = fold(charactersOf(Gaps(spelling, m_rules.ignore, {}, Mode::All).close()));
        if (key.empty())
            continue;
        Entry& entry = m_entries.try_emplace(key, Entry{static_cast<u32>(m_entries.size())}).first->second;
        if (!earlier.contains(key) || earlier.at(key).frequency != 0U)
            entry.frequency = std::max(entry.frequency, frequency);
        entry.isInFront = entry.isInFront || isInFront;
        m_longest = std::max(m_longest, key.size());
    }
    for (auto& [key, entry] : m_entries)
        entry.isInFront = entry.isInFront && !(isInFront && entry.frequency == 0U);
}

std::u32string Reference::fold(std::u32string text) const {
    for (char32_t& c : text) {
        if (m_rules.foldWidth && c >= 0xFF01 && c <= 0xFF5E)
            c = c - 0xFF01 + '!';
        if (m_rules.foldWidth && (c == 0x3000 || c == 0xA0))
            c = ' ';
        if (m_rules.foldWidth && (c == U'•' || c == U'・' || c == U'‧'))
            c = U'·';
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
    for (auto& [key, entry] : m_entries)
        entry.cost = entry.frequency.value_or(0) == 0 ? never : costOf(entry.frequency.value_or(1));
    const auto undercut = [this](long long parts) { return std::max(0LL, std::min(m_unmatchedCost, parts - 1)); };
    for (auto& [key, entry] : m_entries)
        if (!entry.frequency)
            entry.cost = undercut(cheapestDivision(key, true));
    for (std::size_t length = 1; length <= m_longest; ++length)
        for (auto& [key, entry] : m_entries)
            if (entry.isInFront && key.size() == length)
                entry.cost = std::min(entry.cost, undercut(cheapestDivision(key, false)));
}

long long Reference::cheapestDivision(const std::u32string& key, bool byFrequenciesOnly) const {
    std::vector<long long> cover{0};
    for (std::size_t end = 1; end <= key.size(); ++end) {
        cover.push_back(cover.back() + m_unmatchedCost);
        for (std::size_t start = end == key.size() ? 1 : 0; start < end; ++start)
            if (const auto part = m_entries.find(key.substr(start, end - start)); part != m_entries.end())
                if (part->second.frequency || !byFrequenciesOnly)
                    cover[end] = std::min(cover[end], cover[start] + part->second.cost);
    }
    return cover.back();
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
        if (const Entry* entry = entryAt(text, start, end); entry && !text.isShielded(start, end))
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
            if (entry->cost != never && entry->cost + best[candidate.end].cost <= best[start].cost)
                best[start] = {entry->cost + best[candidate.end].cost, candidate.end, entry};
        }
    }
    std::vector<Match> matches;
    for (std::size_t start = 0; start < text.size(); start = best[start].end)
        if (best[start].entry)
            matches.push_back({start, best[start].end, best[start].entry->id});
    return matches;
}

std::vector<Match> Reference::choose(const Text& folded, Mode mode) const {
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

std::vector<Match> Reference::match(const std::u32string& text, Mode mode) const {
    const std::vector<Kept> kept = Gaps(text, m_rules.ignore, m_extras, mode).close();
    Text folded(fold(charactersOf(kept)), m_rules.insideWords);
    std::vector<std::size_t> reach(folded.size());
    for (const Match& phrase : m_extras.allowed.empty()
                                   ? std::vector<Match>()
                                   : Reference(m_extras.allowed, m_rules).choose(folded, Mode::All))
        for (std::size_t inside = phrase.start; inside < phrase.end; ++inside)
            reach[inside] = std::max(reach[inside], phrase.end);
    folded.reach = reach;

    std::vector<Match> matches = choose(folded, mode);
    std::erase_if(matches, [&](const Match& found) { return folded.isShielded(found.start, found.end); });
    for (Match& found : matches) {
        std::size_t end = kept[found.end - 1].origin + 1;
        const bool isTakenOut =
            found.end == kept.size() || kept[found.end].origin != end || kept[found.end].character == ' ';
        end += end < text.size() && isSelector(text[end]) && isTakenOut ? 1 : 0;
        found = {kept[found.start].origin, end, found.entry, found.byCharacter};
    }
    return matches;
}

} // namespace hansift::test
