#pragma once

#include "core/alphabet.h"

#include <string_view>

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

/// Traditional characters, each followed by its simplified form.
std::u32string_view scriptPairs();

} // namespace hansift
