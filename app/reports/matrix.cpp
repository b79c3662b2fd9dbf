// A row for each text, with a column for each entry or each category.

#include "app/reports/frame/common_fields.h"

namespace hansift::registered {
namespace {

Field<TextId> columnOf(const Findings& findings, std::string name, std::vector<Count> TextSummary::* counts, u32 id) {
    // JSON would let a term that is spelled like one of the first two fields take its place.
    name += name == "file" || name == "length" ? " (term)" : "";
    return summaryField(findings, name, QString::fromStdString(name), [counts, id](const TextSummary& text) {
        const auto found = std::ranges::lower_bound(text.*counts, id, {}, &Count::id);
        return found != (text.*counts).end() && found->id == id ? found->count : 0;
    });
}

Fields<TextId> entryColumns(const Findings& findings, std::span<const EntryId> entries) {
    Fields<TextId> fields;
    for (const EntryId entry : entries)
        fields.push_back(columnOf(findings, std::string(findings.lexicon().spelling(entry)), &TextSummary::entryCounts,
                                  indexOf(entry)));
    return fields;
}

Fields<TextId> categoryColumns(const Findings& findings, const std::string& prefix) {
    const Categories categories(findings.lexicon());
    Fields<TextId> fields;
    for (u32 id = 0; id < categories.names().size(); ++id)
        fields.push_back(
            columnOf(findings, prefix + std::string(categories.names()[id]), &TextSummary::categoryCounts, id));
    return fields;
}

Fields<TextId> fileColumn(const Findings& findings) {
    return {fileField<TextId>(findings.job(), [](const TextId& text) { return text; })};
}

JobOutcome write(const ReportRun& run) {
    const bool byCategory = run.options.byCategory;
    const auto findings = run.find({.texts = true, .keepsCountOf = [byCategory](EntryId) { return !byCategory; }});
    // Of the built-in dictionary's half a million entries, only those that were found get a column unasked.
    std::vector<EntryId> entries = findings->found();
    const bool withZeros = run.options.flags.contains("zeros");
    std::ranges::copy_if(findings->notFound(), std::back_inserter(entries),
                         [&](EntryId entry) { return withZeros || run.job.lexicon->isOwn(entry); });
    std::ranges::sort(entries);

    Fields<TextId> fields = fileColumn(*findings);
    fields.push_back(summaryField(*findings, "length", {}, &TextSummary::characters));
    fields = std::move(fields) + (byCategory ? categoryColumns(*findings, "") : entryColumns(*findings, entries));
    if (!run.options.fields.empty())
        fields = choose(std::move(fields) + categoryColumns(*findings, "Σ ") + Fields<TextId>{noteField(*findings)},
                        run.options.fields);
    return run.write(tableOfTexts(findings, fields), findings->report());
}

/// Matches the texts again, for the sums of the categories and the commonest entries.
ResultTable show(const TabRequest& request) {
    constexpr std::size_t mostEntries = 100;
    constexpr std::size_t mostCategories = 20;
    const std::vector<EntryId>& found = request.findings->found();
    const auto entries = std::span(found).first(std::min(mostEntries, found.size()));
    std::vector<bool> isShown(request.findings->lexicon().entryCount());
    for (const EntryId entry : entries)
        isShown[indexOf(entry)] = true;
    Job job = request.findings->job();
    job.backend = Backend::Cpu;
    const FindingsOptions detail{.texts = true,
                                 .keepsCountOf = [&](EntryId entry) -> bool { return isShown[indexOf(entry)]; }};
    const auto findings = std::make_shared<const Findings>(request.engine, job, detail, JobControl{request.stop});

    Fields<TextId> sums = job.lexicon->hasCategories() ? categoryColumns(*findings, "Σ ") : Fields<TextId>();
    if (sums.size() > mostCategories)
        sums.clear();
    ResultTable table = tableOfTexts(findings, fileColumn(*findings) + sums + entryColumns(*findings, entries) +
                                                   Fields<TextId>{noteField(*findings)});
    if (entries.size() < found.size())
        table.lack =
            Reports::tr("These are the %1 commonest entries. For the rest, take File > Export > Files × entries.")
                .arg(mostEntries);
    return table;
}

} // namespace

Report matrix() {
    return {
        .name = "matrix",
        .command = "count",
        .flagHelp = "A row for each file, with its length and a column for each entry or category.",
        .write = write,
        .tab = {QT_TRANSLATE_NOOP("Reports", "Counts by file"), [](const Job& job) { return job.texts.size() > 1; },
                show},
        .exports = {{QT_TRANSLATE_NOOP("Reports", "Files × entries…"), QT_TRANSLATE_NOOP("Reports", "files by entry")},
                    {QT_TRANSLATE_NOOP("Reports", "Files × categories…"),
                     QT_TRANSLATE_NOOP("Reports", "files by category"),
                     {.byCategory = true}}}};
}

} // namespace hansift::registered
