#include "app/reports/frame/common_fields.h"

namespace hansift {

QStringList describingKeys(const Lexicon& lexicon) {
    QStringList keys;
    for (const auto& [part, key] : {std::pair(RowPart::Pinyin, "pinyin"),
                                    {RowPart::Replacement, "replacement"},
                                    {RowPart::Gloss, "gloss"},
                                    {RowPart::Weight, "weight"}})
        if (lexicon.has(part))
            keys << key;
    return lexicon.hasCategories() ? keys << "category" : keys;
}

ResultTable tableOfEntries(const std::shared_ptr<const Findings>& findings, std::vector<EntryId> entries,
                           const QStringList& keys) {
    const Findings& found = *findings;
    Fields<EntryId> fields = entryFields<EntryId>(
        found.lexicon(), [](const EntryId& entry) { return entry; },
        [&found](EntryId entry) { return found.words().sensesOf(entry); });
    fields.push_back(countField<EntryId>([&found](EntryId entry) { return found.countOf(entry); }));
    return tableOf(findings, std::move(entries), choose(fields, keys), [&found](EntryId entry) {
        // One that was not found may still be there, inside a longer entry or an allowed phrase.
        return found.countOf(entry) != 0 ? Sought(entry) : Sought(strings::toQString(found.lexicon().spelling(entry)));
    });
}

ResultTable tableOfWords(const std::shared_ptr<const Findings>& findings, std::vector<const Word*> words,
                         const QStringList& keys) {
    using WordRow = const Word*;
    const Findings& found = *findings;
    const Fields<WordRow> own{{"entry", Reports::tr("Word"), FieldKind::Headword,
                               [&found](WordRow word) {
                                   return word->entry == EntryId::None ? std::string_view(word->text)
                                                                       : found.lexicon().spelling(word->entry);
                               }},
                              countField<WordRow>([](WordRow word) { return word->count; }),
                              {"sentence", Reports::tr("Sentence"), FieldKind::Prose,
                               [](WordRow word) { return std::string_view(word->sentence); }}};
    const Fields<WordRow> ofEntry = entryFields<WordRow>(
        found.lexicon(), [](const WordRow& word) { return word->entry; },
        [&found](WordRow word) { return found.words().senseOf(*word); });
    return tableOf(findings, std::move(words), choose(own + ofEntry, keys), [](WordRow word) {
        const bool isOnePlace = word->entry == EntryId::None || !word->reading.empty();
        return isOnePlace ? ResultTable::Target(word->location) : Sought(word->entry);
    });
}

Field<TextId> summaryField(const Findings& findings, std::string key, const QString& title,
                           std::function<Value(const TextSummary&)> value, FieldKind kind) {
    return {std::move(key), title, kind, [&findings, value = std::move(value)](TextId text) {
                const TextSummary& summary = findings.texts()[indexOf(text)];
                return summary.isWhole() ? value(summary) : Value();
            }};
}

Field<TextId> noteField(const Findings& findings) {
    std::map<TextId, QString> causes;
    for (const Problem& problem : findings.report().problems)
        if (problem.text)
            causes[*problem.text] = problem.cause.isEmpty() ? problem.message : problem.cause;
    return {"note", Reports::tr("Read as"), FieldKind::Prose, [&findings, causes](TextId text) {
                const auto& info = findings.texts()[indexOf(text)].info;
                const QString layout = info ? info->layout.format + " · " + info->layout.encoding : QString();
                return (causes.contains(text) ? causes.at(text) : layout).toStdString();
            }};
}

ResultTable tableOfTexts(const std::shared_ptr<const Findings>& findings, const Fields<TextId>& fields) {
    const bool hasNote = std::ranges::count(fields, FieldKind::Prose, &Field<TextId>::kind) != 0;
    std::vector<TextId> texts;
    for (u32 text = 0; text < findings->texts().size(); ++text)
        if (hasNote || findings->texts()[text].isWhole())
            texts.push_back(TextId{text});
    return tableOf(findings, std::move(texts), fields, [](TextId text) { return Location{text}; });
}

} // namespace hansift
