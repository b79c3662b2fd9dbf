#pragma once

// The fields that several tables have.

#include "app/reports/frame/report.h"

namespace hansift {

template <class Row>
Field<Row> fileField(const Job& job, TextId (*textOf)(const Row&)) {
    return {"file", Reports::tr("File"), FieldKind::Path,
            [&job, textOf](const Row& row) { return job.texts[indexOf(textOf(row))].path.toStdString(); },
            DependsOn::Text};
}

template <class Row>
Field<Row> countField(std::function<u64(const Row&)> countOf) {
    return {"count", Reports::tr("Count"), FieldKind::Number, std::move(countOf)};
}

/// What the lists say of a row's entry, which may be EntryId::None.
template <class Row>
Fields<Row> entryFields(const Lexicon& lexicon, EntryId (*entryOf)(const Row&),
                        const std::function<Sense(const Row&)>& senseOf) {
    using enum FieldKind;
    const auto field = [entryOf](const char* key, const QString& title, FieldKind kind, auto value) {
        return Field<Row>{
            key, title, kind,
            [=](const Row& row) { return entryOf(row) == EntryId::None ? Value() : Value(value(entryOf(row))); },
            DependsOn::Entry};
    };
    const auto lineOf = [&lexicon](EntryId entry) {
        const u64 line = lexicon.firstRow(entry).line;
        return line == 0 ? Value() : Value(line);
    };
    const auto weightOf = [&lexicon](EntryId entry) {
        const std::optional<double> weight = lexicon.weight(entry);
        return weight ? Value(*weight) : Value();
    };
    return {
        field("entry", Reports::tr("Entry"), Headword, [&lexicon](EntryId entry) { return lexicon.spelling(entry); }),
        field("dict_line", Reports::tr("Line in the list"), Number, lineOf),
        {"pinyin", Reports::tr("Pinyin"), Pinyin, [senseOf](const Row& row) { return senseOf(row).pinyin; },
         DependsOn::Entry},
        {"gloss", Reports::tr("Meaning"), Prose, [senseOf](const Row& row) { return senseOf(row).gloss; },
         DependsOn::Entry},
        field("category", Reports::tr("Category"), Name,
              [&lexicon](EntryId entry) { return lexicon.categoriesOf(entry); }),
        field("weight", Reports::tr("Weight"), Number, weightOf),
        field("replacement", Reports::tr("Replacement"), Name,
              [&lexicon](EntryId entry) { return lexicon.replacement(entry); })};
}

/// The keys of those entryFields() for which the lists have anything, but for the entry and its line.
QStringList describingKeys(const Lexicon& lexicon);

/// With a row for each of `entries`: entryFields(), and the count.
ResultTable tableOfEntries(const std::shared_ptr<const Findings>& findings, std::vector<EntryId> entries,
                           const QStringList& keys);
/// With a row for each of `words`: entryFields(), the count, and a sentence.
ResultTable tableOfWords(const std::shared_ptr<const Findings>& findings, std::vector<const Word*> words,
                         const QStringList& keys);

// For tables with a row for each text.

/// A number that has no value where the text was not read to its end.
Field<TextId> summaryField(const Findings& findings, std::string key, const QString& title,
                           std::function<Value(const TextSummary&)> value, FieldKind kind = FieldKind::Number);
/// How a text was read, or why it was not.
Field<TextId> noteField(const Findings& findings);
/// A text that was not read to its end has a row only if there is the noteField() to explain it.
ResultTable tableOfTexts(const std::shared_ptr<const Findings>& findings, const Fields<TextId>& fields);

} // namespace hansift
