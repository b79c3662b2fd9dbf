#include "app/viewer/sheets.h"

#include "app/language/pronouncer.h"
#include "app/lexicon/categories.h"
#include "app/reports/match_table.h"
#include "app/viewer/concordance.h"
#include "app/viewer/file_counts.h"

#include <QLocale>

namespace hansift {
namespace {

using enum ResultTable::Kind;
using Value = ResultTable::Value;

template <class T>
auto shared(T value) {
    return std::make_shared<const T>(std::move(value));
}

bool anyRowHas(const Lexicon& lexicon, u32 WordList::Record::* bytes) {
    return std::ranges::any_of(lexicon.lists(), [bytes](const List& list) {
        return list.source.role <= Role::Known && std::ranges::any_of(list.file.rows.records(), bytes);
    });
}

std::string spellingOf(const Results& results, EntryId entry) {
    return std::string(results.job().lexicon->spelling(entry));
}

std::string pathOf(const Results& results, TextId text) {
    return results.job().texts[indexOf(text)].path.toStdString();
}

} // namespace

void Sheets::describeEntries(ResultTable& table, const SharedResults& results,
                             const std::function<EntryId(u32)>& entryOf, std::function<Sense(u32)> senseOf) {
    const auto lexicon = results->job().lexicon;
    if (!senseOf)
        senseOf = [=](u32 row) {
            return results->survey().readings().summaryOf(entryOf(row), lexicon->spelling(entryOf(row)));
        };
    if (anyRowHas(*lexicon, &WordList::Record::pinyinBytes))
        table.fields.push_back({"pinyin", tr("Pinyin"), Pinyin, [=](u32 row) { return senseOf(row).pinyin; }});
    if (anyRowHas(*lexicon, &WordList::Record::glossBytes))
        table.fields.push_back({"gloss", tr("Meaning"), Prose, [=](u32 row) { return senseOf(row).gloss; }});
    if (lexicon->hasCategories())
        table.fields.push_back({"category", tr("Category"), Name, [=](u32 row) {
                                    return entryOf(row) == EntryId::None ? "" : lexicon->categoriesOf(entryOf(row));
                                }});
}

ResultTable Sheets::entries(const SharedResults& results) {
    const auto entryOf = [results](u32 row) { return results->found()[row]; };
    ResultTable table{static_cast<u32>(results->found().size()),
                      {{"entry", tr("Entry"), Headword, [=](u32 row) { return spellingOf(*results, entryOf(row)); }},
                       {"count", tr("Count"), Number, [=](u32 row) { return results->countOf(entryOf(row)); }}},
                      [=](u32 row) { return Sought(entryOf(row)); }};
    describeEntries(table, results, entryOf);
    return table;
}

ResultTable Sheets::notFound(const SharedResults& results) {
    std::vector<EntryId> missing;
    for (u32 entry = 0; entry < results->job().lexicon->entryCount(); ++entry)
        if (results->countOf(EntryId{entry}) == 0 && !results->job().lexicon->isStopWord(EntryId{entry}))
            missing.push_back(EntryId{entry});
    const auto rowCount = static_cast<u32>(missing.size());
    const auto entryOf = [all = shared(std::move(missing))](u32 row) { return (*all)[row]; };
    ResultTable table{rowCount,
                      {{"entry", tr("Entry"), Headword, [=](u32 row) { return spellingOf(*results, entryOf(row)); }}},
                      // It may still be there, inside a longer entry or an allowed phrase.
                      [=](u32 row) { return Sought(QString::fromStdString(spellingOf(*results, entryOf(row)))); }};
    describeEntries(table, results, entryOf);
    // By this field, the file is known for an export when it comes back as a list.
    table.fileFields.push_back({"count", {}, Number, [](u32) { return u64{0}; }});
    return table;
}

ResultTable Sheets::categories(const SharedResults& results) {
    struct Sum {
        std::string name;
        u64 count = 0;
        u64 found = 0;
        u64 entries = 0;
        EntryId commonest = EntryId::None;
    };
    const Categories categories(*results->job().lexicon);
    std::vector<Sum> sums;
    for (const std::string_view name : categories.names())
        sums.push_back({std::string(name)});
    for (u32 entry = 0; entry < results->job().lexicon->entryCount(); ++entry)
        for (const CategoryId category : categories.of(EntryId{entry}))
            ++sums[indexOf(category)].entries;
    for (const EntryId entry : results->found()) {
        for (const CategoryId category : categories.of(entry)) {
            Sum& sum = sums[indexOf(category)];
            sum.count += results->countOf(entry);
            if (sum.found++ == 0)
                sum.commonest = entry;
        }
    }
    std::ranges::stable_sort(sums, std::greater(), &Sum::count);
    const auto all = shared(std::move(sums));
    return {static_cast<u32>(all->size()),
            {{"category", tr("Category"), Name, [=](u32 row) { return (*all)[row].name; }},
             {"count", tr("Count"), Number, [=](u32 row) { return (*all)[row].count; }},
             {"entries_found", tr("Entries found"), Number, [=](u32 row) { return (*all)[row].found; }},
             {"entries", tr("Entries"), Number, [=](u32 row) { return (*all)[row].entries; }}},
            [=](u32 row) { return (*all)[row].found == 0 ? ResultTable::Target() : Sought((*all)[row].commonest); }};
}

ResultTable Sheets::unknownWords(const SharedResults& results) {
    const bool hasKnown = results->job().lexicon->hasKnownLists();
    auto usages = results->survey().unknownUsages();
    std::erase_if(
        usages, [&](const auto& row) { return !hasKnown && results->survey().word(row.first).entry != EntryId::None; });
    const auto all = shared(std::move(usages));
    const auto wordOf = [=](u32 row) -> const Word& { return results->survey().word((*all)[row].first); };
    const auto usageOf = [all](u32 row) -> const Usage& { return (*all)[row].second; };
    ResultTable table{static_cast<u32>(all->size()),
                      {{"entry", tr("Word"), Headword, [=](u32 row) { return wordOf(row).text; }},
                       {"count", tr("Count"), Number, [=](u32 row) { return usageOf(row).count; }}},
                      [=](u32 row) -> ResultTable::Target {
                          const Word& word = wordOf(row);
                          if (word.entry != EntryId::None)
                              return Sought(word.entry);
                          const u64 start = usageOf(row).position.codePoint;
                          return Location{usageOf(row).text, {start, start + countCodePoints(word.text)}};
                      }};
    if (hasKnown) {
        describeEntries(
            table, results, [=](u32 row) { return wordOf(row).entry; }, [=](u32 row) { return usageOf(row).sense; });
        std::erase_if(table.fields, [](const ResultTable::Field& field) { return field.key == "category"; });
    }
    table.fields.push_back({"sentence", tr("Sentence"), Prose, [=](u32 row) { return usageOf(row).sentence; }});
    return table;
}

ResultTable Sheets::rowForEachFile(const SharedResults& results) {
    return {static_cast<u32>(results->texts().size()),
            {{"file", tr("File"), Path, [=](u32 row) { return pathOf(*results, TextId{row}); }}},
            [](u32 row) { return Location{TextId{row}}; }};
}

ResultTable Sheets::files(const SharedResults& results) {
    ResultTable table = rowForEachFile(results);
    const auto add = [&](const char* key, const QString& title, auto measure) {
        table.fields.push_back({key, title, Number, [=](u32 row) {
                                    const Results::TextSummary& text = results->texts()[row];
                                    return text.isWhole ? Value(std::invoke(measure, text)) : Value();
                                }});
    };
    add("characters", tr("Characters"), &Results::TextSummary::characters);
    if (results->job().lexicon->hasKnownLists()) {
        add("percent", tr("Coverage"), [](const auto& text) { return text.coverage.percent(); });
        add("words", tr("Words"), [](const auto& text) { return text.coverage.words; });
        add("known", tr("Known"), [](const auto& text) { return text.coverage.known; });
        add("composed", tr("Composed"), [](const auto& text) { return text.coverage.composed; });
        add("distinct", tr("Distinct"), [](const auto& text) { return text.coverage.distinct; });
        add("distinct_known", tr("Distinct known"), [](const auto& text) { return text.coverage.distinctKnown; });
    } else {
        add("matches", tr("Matches"), &Results::TextSummary::matches);
        add("entries", tr("Entries found"), &Results::TextSummary::entries);
    }

    std::map<TextId, std::string> problems;
    for (const Problem& problem : results->report().problems)
        if (problem.text)
            problems[*problem.text] =
                QString(problem.message).remove(results->job().texts[indexOf(*problem.text)].path + ": ").toStdString();
    table.fields.push_back({"note", tr("Read as"), Prose, [results, all = shared(std::move(problems))](u32 row) {
                                if (const auto problem = all->find(TextId{row}); problem != all->end())
                                    return problem->second;
                                const auto info = results->blockIndex().infoOf(TextId{row});
                                return info ? (info->layout.format + " · " + info->layout.encoding).toStdString()
                                            : std::string();
                            }});
    return table;
}

ResultTable Sheets::byFile(const SharedResults& results, Engine& engine, const std::stop_token& stop) {
    constexpr std::size_t mostEntries = 100;
    const auto entries = std::span(results->found()).first(std::min(mostEntries, results->found().size()));
    const auto counts = std::make_shared<const FileCounts>(engine, results->job(), entries, stop);
    ResultTable table = rowForEachFile(results);
    const auto add = [&](const std::string& title) {
        table.fields.push_back(
            {title, QString::fromStdString(title), Number, [=, column = table.fields.size() - 1](u32 row) {
                 return results->texts()[row].isWhole ? Value(counts->at(TextId{row}, column)) : Value();
             }});
    };
    for (const std::string_view category : counts->categories())
        add("Σ " + std::string(category));
    for (const EntryId entry : entries)
        add(spellingOf(*results, entry));
    if (entries.size() < results->found().size())
        table.lack = tr("These are the %1 commonest entries. For the rest, take File > Export > Files × entries.")
                         .arg(mostEntries);
    return table;
}

ResultTable Sheets::inContext(const SharedResults& results, Engine& engine, std::optional<EntryId> entry,
                              const std::stop_token& stop) {
    const auto hits = std::make_shared<const Concordance>(engine, results->job(), entry, mostMatchesInContext, stop);
    const auto hit = [hits](u32 row) -> const Concordance::Hit& { return (*hits)[row]; };
    ResultTable table{hits->size(),
                      {{"left", tr("Before"), LeadingProse, [=](u32 row) { return std::string(hit(row).left()); }},
                       {"text", tr("Match"), Headword, [=](u32 row) { return std::string(hit(row).text()); }},
                       {"right", tr("After"), Prose, [=](u32 row) { return std::string(hit(row).right()); }}},
                      [=](u32 row) { return hit(row).location(); }};
    describeEntries(
        table, results, [=](u32 row) { return hit(row).entry; }, [=](u32 row) { return hits->senseOf(row); });
    std::erase_if(table.fields, [](const ResultTable::Field& field) { return field.kind == Pinyin; });
    for (ResultTable::Field& field : table.fields)
        if (field.key == "gloss") // The room is for the context.
            field.kind = Name;
    if (results->texts().size() > 1)
        table.fields.push_back({"file", tr("File"), Path, [=](u32 row) { return pathOf(*results, hit(row).file); }});
    table.fields.push_back({"line", tr("Line"), Number, [=](u32 row) { return hit(row).start.line; }});
    table.fields.push_back({"column", tr("Column"), Number, [=](u32 row) { return hit(row).start.column; }});
    if (hits->hasCues())
        table.fields.push_back({"time", tr("Time"), Name, [=](u32 row) {
                                    const auto info = results->blockIndex().infoOf(hit(row).file);
                                    return info ? cueTimeAt(*info, hit(row).start.line) : std::string();
                                }});
    if (hits->size() == mostMatchesInContext)
        table.lack = tr("These are the first %1 matches. For the rest, take File > Export > All matches.")
                         .arg(QLocale().toString(hits->size()));
    return table;
}

} // namespace hansift
