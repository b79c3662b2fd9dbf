#include "app/lexicon/character_rules.h"

#include "fold_data.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <unordered_map>

namespace hansift {
namespace {

/// Whole Hangul syllables are left out: they only join a jamo, which is in.
bool isClustering(UChar32 character) {
    const int kind = u_getIntPropertyValue(character, UCHAR_GRAPHEME_CLUSTER_BREAK);
    return std::ranges::count(std::array{U_GCB_OTHER, U_GCB_CONTROL, U_GCB_CR, U_GCB_LF, U_GCB_LV, U_GCB_LVT}, kind) ==
           0;
}

u32 traitsOf(UChar32 character) {
    return (isLetter(character) ? Letter | UnitLetter : 0) | (u_isdigit(character) ? Digit | UnitDigit : 0) |
           (character == '.' ? UnitPoint : 0U) | (u_ispunct(character) ? Punctuation : 0U) |
           (u_isUWhiteSpace(character) ? WhiteSpace : 0U) | (isClustering(character) ? Clustering : 0U) |
           (isInvisible(character) ? Invisible : 0U);
}

/// The traits and the case folding of all of Unicode.
const CharacterRules& unicode() {
    static const CharacterRules rules = [] {
        CharacterRules all;
        u_enumCharTypes(
            [](const void* context, UChar32 start, UChar32 limit, UCharCategory category) -> UBool {
                // The long runs of one category are ideographs, syllables and private use, which have neither.
                if ((category == U_UNASSIGNED && !isInvisible(start) && !isInvisible(limit - 1)) ||
                    limit - start > 1000)
                    return 1;
                auto& [folds, ranges] = *static_cast<CharacterRules*>(const_cast<void*>(context));
                for (UChar32 character = start; character < limit; ++character) {
                    const auto codePoint = static_cast<char32_t>(character);
                    if (const u32 traits = traitsOf(character); traits != 0)
                        ranges.push_back({codePoint, codePoint, traits});
                    if (const UChar32 folded = u_foldCase(character, U_FOLD_CASE_DEFAULT); folded != character)
                        folds.push_back({codePoint, static_cast<char32_t>(folded)});
                }
                return 1;
            },
            &all);
        return all;
    }();
    return rules;
}

std::unordered_map<char32_t, char32_t> foldSteps(const MatchRules& rules) {
    std::unordered_map<char32_t, char32_t> steps;
    if (rules.foldWidth) {
        steps = {{0x3000, ' '}, {0xA0, ' '}, {U'•', U'·'}, {U'・', U'·'}, {U'･', U'·'}, {U'‧', U'·'}};
        for (char32_t ascii = '!'; ascii <= '~'; ++ascii)
            steps.emplace(ascii + 0xFEE0, ascii);
    }
    if (rules.foldCase)
        for (const auto& [from, to] : unicode().folds)
            steps.emplace(from, to);
    const auto addPairs = [&steps](std::u32string_view pairs) {
        for (std::size_t i = 0; i < pairs.size(); i += 2)
            if (pairs[i] != pairs[i + 1])
                steps.emplace(pairs[i], pairs[i + 1]);
    };
    if (rules.foldRadicals)
        addPairs(foldData::radicals);
    if (rules.foldScript)
        addPairs(foldData::script);
    return steps;
}

} // namespace

bool isLetter(char32_t character) {
    const auto codePoint = static_cast<UChar32>(character);
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(codePoint, &status);
    return (character >= 0x300 && character <= 0x36F) ||
           (u_isalpha(codePoint) && (script == USCRIPT_LATIN || script == USCRIPT_GREEK || script == USCRIPT_CYRILLIC));
}

bool isInvisible(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

std::u32string_view scriptPairs() {
    return foldData::script;
}

CharacterRules characterRules(const MatchRules& rules) {
    CharacterRules result{.ranges = unicode().ranges};
    const u32 unwanted = (rules.insideWords ? UnitLetter | UnitDigit | UnitPoint : 0U) |
                         (rules.ignore == Ignore::Nothing ? Invisible : 0U);
    for (auto& range : result.ranges)
        range.traits &= ~unwanted;
    const auto steps = foldSteps(rules);
    for (auto [from, to] : steps) {
        for (auto next = steps.find(to); next != steps.end(); next = steps.find(to))
            to = next->second;
        result.folds.push_back({from, to});
    }
    return result;
}

} // namespace hansift
