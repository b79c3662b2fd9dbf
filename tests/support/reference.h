#pragma once

// The rules of docs/matching.md, as naively as they can be written. It shares no code with the product.

#include "app/lexicon/character_rules.h"

#include <map>
#include <optional>
#include <string>

namespace hansift::test {

struct Term {
    std::u32string spelling;
    std::optional<u64> frequency;
};

/// In code points.
struct Match {
    std::size_t start = 0;
    std::size_t end = 0;
    u32 entry = 0;
    bool byCharacter = false;

    friend bool operator==(const Match&, const Match&) = default;
};

/// What a job has beside its dictionary, its mode and its rules.
struct Extras {
    std::vector<Term> behind; ///< A second dictionary.
    std::vector<Term> allowed;
    bool joinsLines = false;
    std::size_t indent = 0; ///< Of the lines that are joined.
};

/// It folds width and case only.
class Reference {
public:
    Reference(const std::vector<Term>& terms, const MatchRules& rules, Extras extras = {});

    std::vector<Match> match(const std::u32string& text, Mode mode) const;

private:
    struct Entry {
        u32 id;
        std::optional<u64> frequency;
        long long cost = 0;
        bool isInFront = false;
    };
    class Text;

    std::u32string fold(std::u32string text) const;
    void add(const std::vector<Term>& terms, bool isInFront);
    void price();
    long long cheapestDivision(const std::u32string& key, bool byFrequenciesOnly) const;
    std::vector<Match> choose(const Text& folded, Mode mode) const;
    const Entry* entryAt(const Text& text, std::size_t start, std::size_t end) const;
    std::vector<Match> candidatesAt(const Text& text, std::size_t start) const;
    std::vector<Match> words(const Text& text) const;
    std::vector<Match> cheapest(const Text& text) const;

    MatchRules m_rules;
    Extras m_extras;
    std::map<std::u32string, Entry> m_entries;
    std::size_t m_longest = 0;
    long long m_unmatchedCost = 0;
};

} // namespace hansift::test
