#include "core/alphabet.h"

#include <algorithm>
#include <utility>

namespace hansift {
namespace {

/// The planes above the first two hold no letters, digits, punctuation or white space.
constexpr u32 planesWithTraits = 0x20000;

u32 highestCodePoint(std::span<const u32> codePoints, const CharacterRules& rules) {
    u32 highest = planesWithTraits;
    for (const u32 codePoint : codePoints)
        highest = std::max(highest, codePoint);
    for (const auto& [from, to] : rules.folds)
        highest = std::max<u32>({highest, from, to});
    return highest;
}

/// The folded characters that the keys use, commonest first: that packs the trie well, and keeps the hot nodes close.
std::vector<u32> usedCharacters(std::span<const u32> codePoints, const CharacterRules& rules, u32 highest) {
    std::vector<u32> uses(highest + 1);
    for (const u32 codePoint : codePoints)
        ++uses[codePoint];
    for (const auto& [from, to] : rules.folds)
        uses[to] += std::exchange(uses[from], 0);
    uses['\n'] = uses['\r'] = uses[0xFFFD] = 0;

    std::vector<u32> used;
    for (u32 codePoint = 0; codePoint <= highest; ++codePoint)
        if (uses[codePoint] != 0)
            used.push_back(codePoint);
    std::ranges::stable_sort(used, std::greater(), [&uses](u32 codePoint) { return uses[codePoint]; });
    return used;
}

} // namespace

Alphabet makeAlphabet(std::span<const u32> codePoints, const CharacterRules& rules) {
    const u32 highest = highestCodePoint(codePoints, rules);
    Alphabet alphabet{.symbols = std::vector<Symbol>(highest + 2)};
    for (const auto& [first, last, traits] : rules.ranges)
        for (u32 codePoint = first; codePoint <= std::min<u32>(last, highest); ++codePoint)
            alphabet.symbols[codePoint].bits |= traits;
    alphabet.symbols.back().bits = Clustering; // Tags and variation selectors are up there.

    for (const u32 codePoint : usedCharacters(codePoints, rules, highest))
        alphabet.symbols[codePoint].bits |= ++alphabet.codeCount;
    for (const auto& [from, to] : rules.folds)
        alphabet.symbols[from] = alphabet.symbols[to];
    return alphabet;
}

} // namespace hansift
