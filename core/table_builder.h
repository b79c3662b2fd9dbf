#pragma once

#include "core/alphabet.h"
#include "core/key_tree.h"
#include "core/table.h"

#include <optional>

namespace hansift {

struct BuiltTable {
    Table table;
    /// For each term, in the order of adding. EntryId::None for one that can't match: empty, longer than
    /// maxEntryLength, or with a line end or U+FFFD in it.
    std::vector<EntryId> entryOfTerm;
};

/// How the terms of a list are priced for Mode::Segment.
enum class Pricing {
    Plain,     ///< By their frequencies.
    Favoured,  ///< Also no dearer than in a later list, and cheaper than any division into parts.
    LastResort ///< Its frequencies count only for the entries to which no other kind of list gives one.
};

/// Folds terms into entries, and compiles those into a table.
class TableBuilder {
public:
    /// An entry's frequency is the largest in the first list that gives it one.
    void beginList(Pricing pricing) { m_lists.push_back(pricing); }
    /// Room for so many terms in all spares copying.
    void reserve(std::size_t terms);
    /// `spelling` is valid UTF-8.
    void add(std::string_view spelling, std::optional<u64> frequency = {});
    BuiltTable build(const CharacterRules& rules) &&;

private:
    struct Term {
        u64 frequency;
        u32 list;
        bool hasFrequency;
    };
    struct Entry {
        u32 firstTerm;
        u32 pricedTerm; ///< Whose frequency it has.
    };

    Pricing pricingOf(u32 term) const { return m_lists[m_terms[term].list]; }
    bool outranks(u32 term, u32 other) const;
    std::vector<Entry> mergeTerms(const KeyTree& tree, std::vector<EntryId>& entryOfTerm) const;
    std::vector<u32> favour(std::span<Entry> entries, std::span<const EntryId> entryOfTerm) const;
    void price(std::span<const Entry> entries, std::span<const u32> slots, TableHeader& header, Node* nodes) const;

    Keys m_keys;
    std::vector<Term> m_terms;
    std::vector<Pricing> m_lists{Pricing::Plain};
};

} // namespace hansift
