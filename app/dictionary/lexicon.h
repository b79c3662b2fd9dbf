#pragma once

#include "app/dictionary/character_rules.h"
#include "app/dictionary/dictionary_file.h"
#include "core/table.h"

namespace hansift {

enum class Role {
    Match,
    Known, ///< Words that the reader knows. They are matched too.
    Allow, ///< Phrases that shield the matches inside them.
};

/// A list as the user asks for it.
struct ListSource {
    static constexpr QStringView builtin = u"builtin";

    QString path; ///< Or `builtin`.
    Role role = Role::Match;
    QStringList only; ///< If not empty, the categories or levels to take.
    DictionaryLayout layout;

    friend bool operator==(const ListSource&, const ListSource&) = default;
};

enum class ListId : u32 {};

/// The table of some lists, and the way back from its entries to their rows.
struct EntryIndex {
    struct RowId {
        ListId list;
        u32 row;
    };

    Table table;
    FlatArray<u32> firstRow; ///< By entry, into `rows`; ends with the size of `rows`.
    FlatArray<RowId> rows;
};

struct List {
    ListSource source;
    std::string name; ///< The category of the rows that have none.
    DictionaryFile file;
    /// Made ahead, for this list alone and whole, under the default rules.
    std::optional<EntryIndex> index;
};

/// Reads a list. Throws a Failure that names it.
List loadList(const ListSource& source);

/// A row, and the list that it is in.
struct ListRow : Row {
    ListId list{};
};

/// The lists of a job, ready for matching. Immutable, so any thread may use it.
class Lexicon {
public:
    /// Throws a Failure if nothing is left to match, or a list has none of the categories that are asked of it.
    /// If it only lacks some, that is added to its notes.
    Lexicon(std::vector<List> lists, const MatchRules& rules);

    const std::vector<List>& lists() const { return m_lists; }
    const List& list(ListId id) const { return m_lists[indexOf(id)]; }
    const MatchRules& rules() const { return m_rules; }
    bool hasBuiltin() const;
    /// With one list and no column of them, every entry's category is just the list's name.
    bool hasCategories() const;

    const EntryIndex& index() const { return m_index; }
    const Table& table() const { return m_index.table; }
    const std::optional<Table>& allowed() const { return m_allowed; }
    u32 entryCount() const { return table().entryCount(); }

    /// Dictionaries first and known lists after them, each in its order. Never empty.
    std::span<const EntryIndex::RowId> rowsOf(EntryId entry) const {
        const u32 first = m_index.firstRow[indexOf(entry)];
        return m_index.rows.subspan(first, m_index.firstRow[indexOf(entry) + 1] - first);
    }
    /// With the list's name as its category, if it has none.
    ListRow row(EntryIndex::RowId id) const;
    ListRow firstRow(EntryId entry) const { return row(rowsOf(entry).front()); }
    std::string_view spelling(EntryId entry) const { return firstRow(entry).spelling; }
    bool isKnown(EntryId entry) const;

    // These prefer the rows that are spelled as `text` is: 發 and 髮 are one entry when scripts are folded.
    std::string_view pinyin(EntryId entry, std::string_view text) const;
    std::string gloss(EntryId entry, std::string_view text) const;

private:
    std::vector<List> m_lists;
    MatchRules m_rules;
    EntryIndex m_index;
    std::optional<Table> m_allowed;
};

} // namespace hansift
