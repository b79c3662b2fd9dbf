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

/// Folds terms into entries, and compiles those into a table.
class TableBuilder {
public:
    /// An entry's frequency is the largest in the first list that gives it one.
    void beginList() { ++m_list; }
    /// Room for so many terms in all spares copying.
    void reserve(std::size_t terms);
    /// `spelling` is valid UTF-8.
    void add(std::string_view spelling, std::optional<u64> frequency = {});
    BuiltTable build(const CharacterRules& rules) &&;

private:
    struct Frequency {
        u64 value = 0;
        u32 list = 0; ///< From 1; 0 where there is no frequency.
    };
    struct Entry {
        u32 firstTerm;
        u32 pricedTerm; ///< Whose frequency it has.
    };

    std::vector<Entry> mergeTerms(const KeyTree& tree, std::vector<EntryId>& entryOfTerm) const;
    void price(std::span<const Entry> entries, std::span<const u32> slots, TableHeader& header, Node* nodes) const;

    Keys m_keys;
    std::vector<Frequency> m_frequencies;
    u32 m_list = 1;
};

} // namespace hansift
