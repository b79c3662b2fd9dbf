#pragma once

#include "core/alphabet.h"

namespace hansift {

/// What counts as equal, and where a match may start and end.
struct MatchRules {
    bool foldWidth = true;
    bool foldCase = true;
    bool foldRadicals = true;
    bool foldScript = false;
    bool insideWords = false;

    /// What other matchers do.
    static constexpr MatchRules exact() { return {false, false, false, false, true}; }
    friend bool operator==(const MatchRules&, const MatchRules&) = default;
};

CharacterRules characterRules(const MatchRules& rules);

} // namespace hansift
