#pragma once

#include "app/report/context.h"
#include "app/report/piece_map.h"
#include "app/report/tally.h"

namespace hansift {

/// The place of a word in Survey::words().
enum class WordId : u32 {};

/// An entry that was found, or a piece that no entry covers and that is no punctuation.
struct Word {
    enum class Familiarity {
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

    /// Of known words, rounded to one decimal.
    double percent() const;
};

/// What one text holds.
struct TextTally {
    TextId text{};
    u64 characters = 0;
    std::vector<Tally<WordId>::Count> counts; ///< None is 0.
};

/// Counts words text by text. It keeps only the totals: each text's tally goes to whoever wants it.
class Survey final : public Pass {
public:
    enum class Scope { Matches, Pieces };
    /// Called in text order, on one of the job's threads at a time. It may look at the survey.
    using OnText = std::function<void(const Survey&, const TextTally&)>;

    Survey(const Job& job, Scope scope, OnText onText = {});

    Needs needs() const override {
        return {.positions = m_scope == Scope::Pieces, .wholePieces = m_scope == Scope::Pieces};
    }
    void take(std::span<const Passage> passages, Turn& turn) override;

    const std::vector<Word>& words() const { return m_words; }
    const Word& word(WordId id) const { return m_words[indexOf(id)]; }
    /// All texts as one.
    TextTally total() const;
    Totals totals() const;

    // For a survey of pieces:
    Coverage coverageOf(const TextTally& tally) const;
    /// The commonest first, and then in the order of the text.
    std::vector<WordId> unknownWords() const;

private:
    struct Digest;

    Digest digest(const Passage& passage) const;
    void add(const Passage& passage, const Digest& digest);
    WordId newWord(const Passage& passage, std::string_view text, EntryId entry, PositionFinder& positions);
    Word::Familiarity familiarityOf(std::string_view text, EntryId entry) const;
    void endText(TextId text);

    const Job& m_job;
    Scope m_scope;
    OnText m_onText;
    EntryCounter m_entryCounter;
    PerThread<PieceMap<u32>> m_places; ///< Of a passage's unmatched pieces. Empty between passages.
    std::vector<Word> m_words;
    std::vector<std::optional<WordId>> m_wordOfEntry;
    PieceMap<WordId> m_wordOfPiece;
    // Of the current text.
    Tally<WordId> m_counts;
    u64 m_characters = 0;
};

} // namespace hansift
