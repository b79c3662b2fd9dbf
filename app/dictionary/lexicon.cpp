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

/// Throws if the list has none of the categories that are asked of it, and notes if it lacks some.
void checkCategories(List& list) {
    QStringList missing = list.source.only;
    QStringList present;
    for (std::size_t row = 0; row < list.file.rows.size() && !missing.empty(); ++row) {
        const QString category = QString::fromUtf8(categoryOf(list.file.rows[row], list));
        missing.removeIf([&](const QString& name) { return name.compare(category, Qt::CaseInsensitive) == 0; });
        if (present.size() < 12 && !present.contains(category))
            present << category;
    }
    if (missing.empty())
        return;
    const QString advice =
        QCoreApplication::translate("Lexicon", "Among those that it has: %1.").arg(present.join(", "));
    if (missing.size() == list.source.only.size())
        throw Failure(QCoreApplication::translate("Lexicon", "%1 has no entries of the category or level %2.")
                          .arg(list.source.path, missing.join(", ")),
                      advice);
    list.file.notes
        << QCoreApplication::translate("Lexicon", "No entry has the category or level %1.").arg(missing.join(", ")) +
               u' ' + advice;
}

std::vector<List> checked(std::vector<List> lists) {
    std::ranges::for_each(lists, checkCategories);
    return lists;
}

/// The lists with these roles, in the order of the roles.
std::vector<ListId> listsWith(std::initializer_list<Role> roles, const std::vector<List>& lists) {
    std::vector<ListId> ids;
    for (const Role role : roles)
        for (u32 id = 0; id < lists.size(); ++id)
            if (lists[id].source.role == role)
                ids.push_back(ListId{id});
    return ids;
}

template <class Visitor>
void forEachTakenRow(const List& list, const Visitor& visit) {
    for (u32 index = 0; index < list.file.rows.size(); ++index)
        if (const Row row = list.file.rows[index]; isTaken(row, list))
            visit(row, index);
}

BuiltTable buildTable(const std::vector<ListId>& ids, const std::vector<List>& lists, const MatchRules& rules) {
    TableBuilder builder;
    builder.reserve(std::transform_reduce(ids.begin(), ids.end(), std::size_t{0}, std::plus(),
                                          [&](ListId id) { return lists[indexOf(id)].file.rows.size(); }));
    for (const ListId id : ids) {
        builder.beginList();
        forEachTakenRow(lists[indexOf(id)], [&](const Row& row, u32) { builder.add(row.spelling, row.frequency); });
    }
    return std::move(builder).build(characterRules(rules));
}

EntryIndex indexLists(const std::vector<List>& lists, const MatchRules& rules) {
    if (std::ranges::count_if(lists, isMatched) == 1 && isMatched(lists[0]) && lists[0].source.only.empty() &&
        rules == MatchRules{})
        if (const auto& madeAhead = lists[0].index)
            return *madeAhead;

    const std::vector<ListId> ids = listsWith({Role::Match, Role::Known}, lists);
    BuiltTable built = buildTable(ids, lists, rules);
    if (built.table.entryCount() == 0)
        throw Failure(QCoreApplication::translate("Lexicon", "There are no entries to match."));

    // A counting sort, one place to the right: filling an entry's rows turns its start into that of the next.
    std::vector<u32> firstRow(built.table.entryCount() + 2);
    for (const EntryId entry : built.entryOfTerm)
        if (entry != EntryId::None)
            ++firstRow[indexOf(entry) + 2];
    std::inclusive_scan(firstRow.begin(), firstRow.end(), firstRow.begin());
    std::vector<RowId> rows(firstRow.back());
    auto term = built.entryOfTerm.begin();
    for (const ListId id : ids)
        forEachTakenRow(lists[indexOf(id)], [&](const Row&, u32 index) {
            if (const EntryId entry = *term++; entry != EntryId::None)
                rows[firstRow[indexOf(entry) + 1]++] = {id, index};
        });
    firstRow.pop_back();
    return {std::move(built.table), FlatArray(std::move(firstRow)), FlatArray(std::move(rows))};
}

std::optional<Table> tableOfAllowed(const std::vector<List>& lists, const MatchRules& rules) {
    const std::vector<ListId> ids = listsWith({Role::Allow}, lists);
    return ids.empty() ? std::nullopt : std::optional(buildTable(ids, lists, rules).table);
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
            .file = readDictionary(source.path, source.layout, {source.role == Role::Known, usualReading})};
}

Lexicon::Lexicon(std::vector<List> lists, const MatchRules& rules)
    : m_lists(checked(std::move(lists))), m_rules(rules), m_index(indexLists(m_lists, rules)),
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
