#pragma once

#include "app/analysis/reading_counts.h"
#include "app/analysis/sparse_counts.h"
#include "app/analysis/token_map.h"
#include "app/engine/entry_totals.h"

#include <atomic>

namespace hansift {

/// The place of a word in WordStatistics::words().
enum class WordId : u32 {};

/// An entry that was found, or a piece that no entry covers and that is no punctuation.
struct Word {
    enum class Familiarity : u8 {
        NotAWord, ///< A number or a symbol.
        Known,
        Composed, ///< Not known itself, but known entries cover it whole.
        Unknown,
    };

    EntryId entry = EntryId::None;
    u64 count = 0;

    // Only in a survey of pieces:
    Familiarity familiarity = Familiarity::NotAWord;
    std::string text; ///< As it was first written.
    TextId firstText{};
    Position firstPosition;
    std::string sentence; ///< Where it first came, if it is unknown.
};

struct Coverage {
    u64 words = 0;
    u64 known = 0;
    u64 composed = 0;
    u64 distinct = 0;
    u64 distinctKnown = 0;

    void add(Word::Familiarity familiarity, u64 count);
    /// Of known words, rounded to one decimal.
    double percent() const;
};

/// What one text holds.
struct TextTally {
    TextId text{};
    u64 characters = 0;
    u64 matches = 0;
    u64 entries = 0; ///< How many were found.

    // Only in a survey of pieces:
    Coverage coverage;
    std::vector<SparseCounts<WordId>::Count> unmatched;
};

/// Counts words text by text. It keeps only the totals: each text's tally goes to whoever wants it.
class WordStatistics final : public Pass {
public:
    enum class Scope { Matches, Pieces };
    /// Called in text order, on one of the job's threads at a time. It may look at the words, but not their counts.
    using OnText = std::function<void(const TextTally&)>;

    WordStatistics(const Job& job, Scope scope, OnText onText = {}, bool countsReadings = false);

    Needs needs() const override {
        return {.positions = m_scope == Scope::Pieces, .wholeTokens = m_scope == Scope::Pieces};
    }
    void take(std::span<const Passage> passages, Turn& turn) override;
    /// Settles the counts, when the job has ended.
    void finish();

    const std::vector<Word>& words() const { return m_words; }
    const Word& word(WordId id) const { return m_words[indexOf(id)]; }
    const Totals& totals() const { return m_totals; }

    // For a survey of pieces:
    Coverage coverage() const;
    /// The commonest first, and then in the order of the text.
    std::vector<WordId> unknownWords() const;
    /// The same, but once for each way in which a word was read.
    std::vector<std::pair<WordId, Usage>> unknownUsages() const;
    /// Empty unless they were counted.
    const ReadingCounts& readings() const { return m_readings; }

private:
    struct Digest;

    Digest digest(const Passage& passage) const;
    void add(const Passage& passage, Digest& digest);
    Word newWord(const Passage& passage, std::string_view text, EntryId entry, PositionFinder& positions) const;
    Word::Familiarity familiarityOf(std::string_view text, EntryId entry) const;
    void endText(TextTally& tally);

    const Job& m_job;
    Scope m_scope;
    OnText m_onText;
    bool m_countsReadings;
    ReadingCounts m_readings{m_job, m_scope == Scope::Pieces};
    EntryCounter m_entryCounter;
    PerThread<TokenMap<u32>> m_places; ///< Of a passage's unmatched pieces. Empty between passages.
    std::vector<Word> m_words;
    /// By entry, for those that are among the words. It is written in turn, and read at any time.
    std::vector<std::atomic<std::optional<Word::Familiarity>>> m_familiarities;
    TokenMap<WordId> m_wordOfPiece;
    EntryTotals m_totalsSoFar;
    Totals m_totals;
    // Of the current text.
    SparseCounts<EntryId> m_matched; ///< Only if it comes in parts.
    SparseCounts<WordId> m_unmatched;
    u64 m_characters = 0;
};

} // namespace hansift
