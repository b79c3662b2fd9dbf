#include "app/dictionary/lexicon.h"

#include "app/dictionary/builtin.h"
#include "app/failure.h"
#include "core/table_builder.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace hansift {
namespace {

using RowId = EntryIndex::RowId;

std::string_view categoryOf(const Row& row, const List& list) {
    return row.category.empty() ? list.name : row.category;
}

bool isMatched(const List& list) {
    return list.source.role != Role::Allow;
}

bool isTaken(const Row& row, const List& list) {
    return list.source.only.empty() ||
           list.source.only.contains(QString::fromUtf8(categoryOf(row, list)), Qt::CaseInsensitive);
}

Failure noSuchCategory(const List& list) {
    QStringList categories;
    for (std::size_t row = 0; row < list.file.rows.size() && categories.size() < 12; ++row)
        if (const auto category = QString::fromUtf8(categoryOf(list.file.rows[row], list));
            !categories.contains(category))
            categories << category;
    return Failure(QCoreApplication::translate("Lexicon", "%1 has no entries of the category or level %2.")
                       .arg(list.source.path, list.source.only.join(", ")),
                   QCoreApplication::translate("Lexicon", "Among those that it has: %1.").arg(categories.join(", ")));
}

/// Adds the rows of the lists with one role, and notes which they were.
void addRows(const std::vector<List>& lists, Role role, TableBuilder& builder, std::vector<RowId>& added) {
    for (u32 id = 0; id < lists.size(); ++id) {
        const List& list = lists[id];
        if (list.source.role != role)
            continue;
        const std::size_t before = added.size();
        builder.beginList();
        for (u32 index = 0; index < list.file.rows.size(); ++index) {
            if (const Row row = list.file.rows[index]; isTaken(row, list)) {
                builder.add(row.spelling, row.frequency);
                added.push_back({ListId{id}, index});
            }
        }
        if (added.size() == before && !list.source.only.empty())
            throw noSuchCategory(list);
    }
}

EntryIndex indexLists(const std::vector<List>& lists, const MatchRules& rules) {
    if (std::ranges::count_if(lists, isMatched) == 1 && isMatched(lists[0]) && lists[0].source.only.empty() &&
        rules == MatchRules{})
        if (const auto& madeAhead = lists[0].index)
            return *madeAhead;

    TableBuilder builder;
    std::vector<RowId> terms;
    addRows(lists, Role::Match, builder, terms);
    addRows(lists, Role::Known, builder, terms);
    auto [table, entryOfTerm] = std::move(builder).build(characterRules(rules));
    if (table.entryCount() == 0)
        throw Failure(QCoreApplication::translate("Lexicon", "There are no entries to match."));

    // A counting sort. Filling from the back turns each entry's end into its start.
    std::vector<u32> firstRow(table.entryCount() + 1);
    for (const EntryId entry : entryOfTerm)
        if (entry != EntryId::None)
            ++firstRow[indexOf(entry)];
    std::inclusive_scan(firstRow.begin(), firstRow.end(), firstRow.begin());
    std::vector<RowId> rows(firstRow.back());
    for (std::size_t term = terms.size(); term-- != 0;)
        if (entryOfTerm[term] != EntryId::None)
            rows[--firstRow[indexOf(entryOfTerm[term])]] = terms[term];
    return {std::move(table), FlatArray(std::move(firstRow)), FlatArray(std::move(rows))};
}

std::optional<Table> tableOfAllowed(const std::vector<List>& lists, const MatchRules& rules) {
    TableBuilder builder;
    std::vector<RowId> terms;
    addRows(lists, Role::Allow, builder, terms);
    if (terms.empty())
        return std::nullopt;
    return std::move(builder).build(characterRules(rules)).table;
}

std::string_view usualReading(std::string_view word) {
    const Builtin& dictionary = builtin();
    const EntryId entry = dictionary.index.table.find(word);
    if (entry == EntryId::None)
        return {};
    return dictionary.rows[dictionary.index.rows[dictionary.index.firstRow[indexOf(entry)]].row].pinyin;
}

} // namespace

List loadList(const ListSource& source) {
    if (source.path == ListSource::builtin)
        return listOf(builtin(), source);
    return {.source = source,
            .name = QFileInfo(source.path).completeBaseName().toStdString(),
            .file = readDictionary(source.path, source.layout)};
}

Lexicon::Lexicon(std::vector<List> lists, const MatchRules& rules)
    : m_lists(std::move(lists)), m_rules(rules), m_index(indexLists(m_lists, rules)),
      m_allowed(tableOfAllowed(m_lists, rules)) {}

bool Lexicon::hasBuiltin() const {
    return std::ranges::any_of(m_lists, [](const List& list) { return list.source.path == ListSource::builtin; });
}

bool Lexicon::hasCategories() const {
    const auto hasColumn = [](const List& list) {
        return isMatched(list) && list.source.path != ListSource::builtin &&
               std::ranges::any_of(list.file.rows.records(), &WordList::Record::categoryBytes);
    };
    return std::ranges::count_if(m_lists, isMatched) > 1 || std::ranges::any_of(m_lists, hasColumn);
}

ListRow Lexicon::row(RowId id) const {
    ListRow found{list(id.list).file.rows[id.row], id.list};
    found.category = categoryOf(found, list(id.list));
    return found;
}

bool Lexicon::isKnown(EntryId entry) const {
    return list(rowsOf(entry).back().list).source.role == Role::Known;
}

std::string_view Lexicon::pinyin(EntryId entry, std::string_view text) const {
    const auto rows = rowsOf(entry);
    std::optional<ListRow> chosen;
    for (const RowId id : rows) {
        const ListRow candidate = row(id);
        if (candidate.pinyin.empty())
            continue;
        const bool isSpelled = candidate.spelling == text;
        // CC-CEDICT's order is the alphabet's, which puts the surname first for 都 and the rare reading for 说.
        const auto isMoreUsual = [&] {
            return candidate.list == chosen->list && list(id.list).file.layout.format == "cedict" &&
                   candidate.pinyin == usualReading(text);
        };
        if (!chosen || (isSpelled && (chosen->spelling != text || isMoreUsual())))
            chosen = candidate;
    }
    return chosen ? chosen->pinyin : std::string_view();
}

std::string Lexicon::gloss(EntryId entry, std::string_view text) const {
    const auto rows = rowsOf(entry);
    if (rows.size() == 1)
        return std::string(row(rows[0]).gloss);
    std::vector<std::string_view> glosses;
    for (const bool anySpelling : {false, true}) {
        for (const RowId id : rows) {
            const ListRow candidate = row(id);
            if (!candidate.gloss.empty() && (anySpelling || candidate.spelling == text) &&
                std::ranges::find(glosses, candidate.gloss) == glosses.end())
                glosses.push_back(candidate.gloss);
        }
        if (!glosses.empty())
            break;
    }
    std::string joined;
    for (const std::string_view gloss : glosses)
        joined.append(joined.empty() ? "" : "; ").append(gloss);
    return joined;
}

} // namespace hansift
