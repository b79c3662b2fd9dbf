#include "app/analysis/word_statistics.h"

#include "app/language/tokens.h"
#include "core/walker.h"

#include <QScopeGuard>

#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>

namespace hansift {
namespace {

struct PieceCount {
    std::string_view first;
    u32 count;
};

/// Each piece that no entry covers once, in the order of their first places.
std::vector<PieceCount> countUnmatched(const Passage& passage, const Trie& trie, TokenMap<u32>& places) {
    std::vector<PieceCount> found;
    const auto emptying = qScopeGuard([&] {
        for (const PieceCount& token : found)
            places.erase(token.first);
    });
    forEachToken(passage, trie, [&](const Token& token) {
        if (token.kind != Token::Kind::Unmatched)
            return;
        std::optional<u32>& place = places[token.text];
        if (!place) {
            found.push_back({token.text, 0});
            place = static_cast<u32>(found.size() - 1);
        }
        ++found[*place].count;
    });
    return {found.begin(), found.end()}; // The guard still needs them.
}

void addEntry(TextTally& tally, Word::Familiarity familiarity, u64 count) {
    tally.matches += count;
    ++tally.entries;
    tally.coverage.add(familiarity, count);
}

bool isWholeText(const Passage& passage) {
    return passage.isFirst() && passage.isLast;
}

} // namespace

void Coverage::add(Word::Familiarity familiarity, u64 count) {
    // Without branches, as nothing foretells which words are known.
    const auto isWord = static_cast<u64>(familiarity != Word::Familiarity::NotAWord);
    const auto isKnown = static_cast<u64>(familiarity == Word::Familiarity::Known);
    words += isWord * count;
    distinct += isWord;
    known += isKnown * count;
    distinctKnown += isKnown;
    composed += static_cast<u64>(familiarity == Word::Familiarity::Composed) * count;
}

double Coverage::percent() const {
    return words == 0 ? 0 : std::round(1000.0 * static_cast<double>(known) / static_cast<double>(words)) / 10;
}

/// What can be learnt of a passage without waiting for those before it.
struct WordStatistics::Digest {
    TextTally tally;                 ///< It has the entries of a whole text,
    std::vector<EntryCount> matched; ///< and this those of a part.
    std::vector<Word> newcomers;     ///< The entries that no earlier passage is known to have.
    std::vector<PieceCount> unmatched;
};

WordStatistics::WordStatistics(const Job& job, Scope scope, OnText onText, bool countsReadings)
    : m_job(job), m_scope(scope), m_onText(std::move(onText)), m_countsReadings(countsReadings),
      m_entryCounter(job.lexicon->entryCount()), m_familiarities(job.lexicon->entryCount()),
      m_totalsSoFar(job.lexicon->entryCount()) {}

void WordStatistics::take(std::span<const Passage> passages, Turn& turn) {
    std::vector<Digest> digests;
    for (const Passage& passage : passages)
        digests.push_back(digest(passage));
    turn.finishWith([&] {
        for (std::size_t index = 0; index < passages.size(); ++index)
            add(passages[index], digests[index]);
    });
}

WordStatistics::Digest WordStatistics::digest(const Passage& passage) const {
    Digest result{.tally = {passage.text, countCodePoints(passage.content)}};
    std::vector<EntryCount> matched = m_entryCounter.count(passage.matches);
    PositionFinder positions(passage);
    const std::span<u64> totals = isWholeText(passage) ? m_totalsSoFar.mine() : std::span<u64>();
    for (const auto& [match, times] : matched) {
        auto familiarity = m_familiarities[indexOf(match.entry)].load(std::memory_order_relaxed);
        if (!familiarity)
            familiarity = result.newcomers.emplace_back(newWord(passage, passage.textOf(match), match.entry, positions))
                              .familiarity;
        if (!totals.empty()) {
            totals[indexOf(match.entry)] += times;
            addEntry(result.tally, *familiarity, times);
        }
    }
    if (!isWholeText(passage))
        result.matched = std::move(matched);
    if (m_scope == Scope::Pieces)
        result.unmatched = countUnmatched(passage, m_job.lexicon->table().trie(), m_places.mine());
    if (m_countsReadings && m_scope == Scope::Pieces) {
        ReadingCounts::InPassage readings(m_readings, passage);
        forEachToken(passage, m_job.lexicon->table().trie(),
                     [&readings](const Token& token) { readings.add(token.text, token.entry); });
    } else if (m_countsReadings) {
        m_readings.add(passage);
    }
    return result;
}

void WordStatistics::add(const Passage& passage, Digest& digest) {
    if (passage.isFirst()) { // Whatever is left is of a text that could not be read to its end.
        m_matched.take();
        m_unmatched.take();
        m_characters = 0;
    }
    m_characters += digest.tally.characters;

    for (Word& word : digest.newcomers) {
        if (auto& familiarity = m_familiarities[indexOf(word.entry)]; !familiarity.load(std::memory_order_relaxed)) {
            familiarity.store(word.familiarity, std::memory_order_relaxed);
            m_words.push_back(std::move(word));
        }
    }
    for (const auto& [match, times] : digest.matched)
        m_matched.add(match.entry, times);
    PositionFinder positions(passage);
    for (const auto& [text, times] : digest.unmatched) {
        std::optional<WordId>& word = m_wordOfPiece[text];
        if (!word) {
            m_words.push_back(newWord(passage, text, EntryId::None, positions));
            word = WordId{static_cast<u32>(m_words.size() - 1)};
        }
        m_unmatched.add(*word, times);
    }
    if (passage.isLast)
        endText(digest.tally);
}

Word WordStatistics::newWord(const Passage& passage, std::string_view text, EntryId entry,
                             PositionFinder& positions) const {
    Word word{entry};
    if (m_scope == Scope::Pieces) {
        word.text = text;
        word.familiarity = familiarityOf(entry == EntryId::None ? text : m_job.lexicon->spelling(entry), entry);
        word.firstText = passage.text;
        word.firstPosition = positions.of(text);
        if (word.familiarity == Word::Familiarity::Unknown)
            word.sentence = sentenceAround(passage, text);
    }
    return word;
}

Word::Familiarity WordStatistics::familiarityOf(std::string_view text, EntryId entry) const {
    bool hasLetter = false;
    forEachCodePoint(text, [&hasLetter](char32_t character) {
        const auto codePoint = static_cast<UChar32>(character);
        hasLetter = hasLetter || u_isalpha(codePoint) || u_hasBinaryProperty(codePoint, UCHAR_IDEOGRAPHIC);
    });
    if (!hasLetter)
        return Word::Familiarity::NotAWord;
    const Lexicon& lexicon = *m_job.lexicon;
    if (entry != EntryId::None && lexicon.isKnown(entry))
        return Word::Familiarity::Known;

    std::vector<bool> isCoveredTo(text.size() + 1);
    isCoveredTo[0] = true;
    const HostText characters(lexicon.table().trie(), text);
    Walker(characters, 0, static_cast<u32>(text.size())).forEachCandidate([&](const Candidate& part) {
        if (isCoveredTo[part.start] && lexicon.isKnown(part.entry))
            isCoveredTo[part.end] = true;
    });
    return isCoveredTo.back() ? Word::Familiarity::Composed : Word::Familiarity::Unknown;
}

void WordStatistics::endText(TextTally& tally) {
    const std::span<u64> totals = m_totalsSoFar.mine();
    for (const auto& [entry, count] : m_matched.take()) {
        totals[indexOf(entry)] += count;
        addEntry(tally, m_familiarities[indexOf(entry)].load().value_or(Word::Familiarity::NotAWord), count);
    }
    tally.characters = m_characters;
    tally.unmatched = m_unmatched.take();
    for (const auto& [id, count] : tally.unmatched) {
        m_words[indexOf(id)].count += count;
        tally.coverage.add(word(id).familiarity, count);
    }
    if (m_onText)
        m_onText(tally);
}

void WordStatistics::finish() {
    m_readings.finish();
    m_totals = m_totalsSoFar.take();
    for (Word& word : m_words)
        if (word.entry != EntryId::None)
            word.count = m_totals[indexOf(word.entry)];
}

Coverage WordStatistics::coverage() const {
    Coverage coverage;
    for (const Word& word : m_words)
        if (word.count != 0)
            coverage.add(word.familiarity, word.count);
    return coverage;
}

std::vector<WordId> WordStatistics::unknownWords() const {
    std::vector<WordId> ids;
    for (u32 id = 0; id < m_words.size(); ++id)
        if (m_words[id].count != 0 && m_words[id].familiarity == Word::Familiarity::Unknown &&
            !m_job.lexicon->isStopWord(m_words[id].text))
            ids.push_back(WordId{id});
    std::ranges::sort(ids, {}, [this](WordId id) {
        return std::tuple(~word(id).count, word(id).firstText, word(id).firstPosition.codePoint, id);
    });
    return ids;
}

std::vector<std::pair<WordId, Usage>> WordStatistics::unknownUsages() const {
    const Senses& senses = m_readings.senses();
    std::vector<std::pair<WordId, Usage>> rows;
    for (const WordId id : unknownWords()) {
        const Word& unknown = word(id);
        const auto usages = m_readings.of(unknown.entry, unknown.text);
        for (const Usage& usage : usages)
            rows.emplace_back(id, usage);
        if (usages.empty())
            rows.emplace_back(id, Usage{senses.of(unknown.text, unknown.entry, {}), unknown.count, unknown.firstText,
                                        unknown.firstPosition, unknown.sentence});
    }
    std::ranges::stable_sort(rows, {}, [](const auto& row) {
        return std::tuple(~row.second.count, row.second.text, row.second.position.codePoint);
    });
    return rows;
}

} // namespace hansift
