#pragma once

#include "app/engine/pipeline/match_filter.h"

#include <unordered_map>

namespace hansift {

/// Joins the matches into which Mode::Segment divides a known entry, so that its parts don't pass for unknown words:
/// someone who has learnt 有一些 can read 有 + 一些. Known lists have no say in the division itself.
class KnownPhraseFilter final : public MatchFilter {
public:
    explicit KnownPhraseFilter(const Lexicon& lexicon);

    void apply(MatchedBlock& block) override;

private:
    struct Phrase {
        EntryId entry;
        std::vector<Span> parts;
    };

    /// A division that starts and ends where the entry does is the same in every context, so it is worked out once.
    std::unordered_multimap<EntryId, Phrase> m_byFirstPart;
    std::vector<bool> m_isFirstPart;
};

} // namespace hansift
