#include "app/report/survey.h"

#include "app/report/pieces.h"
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
std::vector<PieceCount> countUnmatched(const Passage& passage, const Trie& trie, PieceMap<u32>& places) {
    std::vector<PieceCount> found;
    const auto emptying = qScopeGuard([&] {
        for (const PieceCount& piece : found)
            places.erase(piece.first);
    });
    forEachPiece(passage, trie, [&](const Piece& piece) {
        if (piece.kind != Piece::Kind::Unmatched)
            return;
        std::optional<u32>& place = places[piece.text];
        if (!place) {
            found.push_back({piece.text, 0});
            place = static_cast<u32>(found.size() - 1);
        }
        ++found[*place].count;
    });
    return {found.begin(), found.end()}; // The guard still needs them.
}

} // namespace

double Coverage::percent() const {
    return words == 0 ? 0 : std::round(1000.0 * static_cast<double>(known) / static_cast<double>(words)) / 10;
}

/// What can be learnt of a passage without waiting for those before it.
struct Survey::Digest {
    u64 characters;
    std::vector<EntryCount> matched;
    std::vector<PieceCount> unmatched;
};

Survey::Survey(const Job& job, Scope scope, OnText onText)
    : m_job(job), m_scope(scope), m_onText(std::move(onText)), m_entryCounter(job.lexicon->entryCount()),
      m_wordOfEntry(job.lexicon->entryCount()) {}

void Survey::take(std::span<const Passage> passages, Turn& turn) {
    std::vector<Digest> digests;
    for (const Passage& passage : passages)
        digests.push_back(digest(passage));
    turn.wait();
    for (std::size_t index = 0; index < passages.size(); ++index)
        add(passages[index], digests[index]);
}

Survey::Digest Survey::digest(const Passage& passage) const {
    Digest result{countCodePoints(passage.content), m_entryCounter.count(passage.matches)};
    if (m_scope == Scope::Pieces)
        result.unmatched = countUnmatched(passage, m_job.lexicon->table().trie(), m_places.mine());
    return result;
}

void Survey::add(const Passage& passage, const Digest& digest) {
    if (passage.isFirst()) { // Whatever is left is of a text that could not be read to its end.
        m_counts.take();
        m_characters = 0;
    }
    m_characters += digest.characters;

    PositionFinder matchPositions(passage);
    for (const auto& [match, times] : digest.matched) {
        std::optional<WordId>& word = m_wordOfEntry[indexOf(match.entry)];
        if (!word)
            word = newWord(passage, passage.textOf(match), match.entry, matchPositions);
        m_counts.add(*word, times);
    }
    PositionFinder piecePositions(passage);
    for (const auto& [text, times] : digest.unmatched) {
        std::optional<WordId>& word = m_wordOfPiece[text];
        if (!word)
            word = newWord(passage, text, EntryId::None, piecePositions);
        m_counts.add(*word, times);
    }
    if (passage.isLast)
        endText(passage.text);
}

WordId Survey::newWord(const Passage& passage, std::string_view text, EntryId entry, PositionFinder& positions) {
    Word& word = m_words.emplace_back(Word{entry});
    if (m_scope == Scope::Pieces) {
        word.text = text;
        word.familiarity = familiarityOf(entry == EntryId::None ? text : m_job.lexicon->spelling(entry), entry);
        word.firstText = passage.text;
        word.firstPosition = positions.of(text);
        if (word.familiarity == Word::Familiarity::Unknown)
            word.sentence = sentenceAround(passage, text, m_job.joinLines);
    }
    return WordId{static_cast<u32>(m_words.size() - 1)};
}

Word::Familiarity Survey::familiarityOf(std::string_view text, EntryId entry) const {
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

void Survey::endText(TextId text) {
    const TextTally tally{text, std::exchange(m_characters, 0), m_counts.take()};
    for (const auto& [word, count] : tally.counts)
        m_words[indexOf(word)].count += count;
    if (m_onText)
        m_onText(*this, tally);
}

TextTally Survey::total() const {
    TextTally tally;
    for (u32 id = 0; id < m_words.size(); ++id)
        if (m_words[id].count != 0)
            tally.counts.push_back({WordId{id}, m_words[id].count});
    return tally;
}

Totals Survey::totals() const {
    Totals totals(m_wordOfEntry.size());
    for (const Word& word : m_words)
        if (word.entry != EntryId::None)
            totals[indexOf(word.entry)] = word.count;
    return totals;
}

Coverage Survey::coverageOf(const TextTally& tally) const {
    using enum Word::Familiarity;
    Coverage coverage;
    for (const auto& [id, count] : tally.counts) {
        const Word::Familiarity familiarity = word(id).familiarity;
        if (familiarity == NotAWord)
            continue;
        coverage.words += count;
        ++coverage.distinct;
        coverage.known += familiarity == Known ? count : 0;
        coverage.distinctKnown += familiarity == Known ? 1 : 0;
        coverage.composed += familiarity == Composed ? count : 0;
    }
    return coverage;
}

std::vector<WordId> Survey::unknownWords() const {
    std::vector<WordId> ids;
    for (const auto& [id, count] : total().counts)
        if (word(id).familiarity == Word::Familiarity::Unknown)
            ids.push_back(id);
    std::ranges::sort(ids, {}, [this](WordId id) {
        return std::tuple(~word(id).count, word(id).firstText, word(id).firstPosition.codePoint, id);
    });
    return ids;
}

} // namespace hansift
