#pragma once

#include "core/trie.h"

#include <span>
#include <vector>

namespace hansift {

/// What counts as equal, and what kind each character is. The Unicode data behind it is the caller's.
struct CharacterRules {
    struct Fold {
        char32_t from;
        char32_t to; ///< Final: it is not folded again.
    };
    struct Range {
        char32_t first;
        char32_t last;
        u32 traits;
    };

    std::vector<Fold> folds;
    std::vector<Range> ranges; ///< They may overlap. A character has the traits of what it folds to.
};

/// The symbol of each code point, with codes from 1 to `codeCount`, the commonest characters first.
struct Alphabet {
    std::vector<Symbol> symbols;
    u32 codeCount = 0;
};

/// Numbers the characters of all the keys. Line ends and U+FFFD get no code, so they match nothing.
Alphabet makeAlphabet(std::span<const u32> codePoints, const CharacterRules& rules);

} // namespace hansift
