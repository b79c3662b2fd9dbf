// A row for each text: how much of it is known, or was matched.

#include "app/reports/frame/common_fields.h"

namespace hansift::registered {
namespace {

ResultTable tableOfCoverage(const std::shared_ptr<const Findings>& findings, const QStringList& keys) {
    const Findings& found = *findings;
    const auto covered = [&found](const char* key, const QString& title, u64 Coverage::* number) {
        return summaryField(found, key, title, [number](const TextSummary& text) { return text.coverage.*number; });
    };
    const Fields<TextId> fields{
        fileField<TextId>(found.job(), [](const TextId& text) { return text; }),
        covered("words", Reports::tr("Words"), &Coverage::words),
        covered("known", Reports::tr("Known"), &Coverage::known),
        covered("composed", Reports::tr("Composed"), &Coverage::composed),
        summaryField(
            found, "percent", Reports::tr("Coverage"), [](const TextSummary& text) { return text.coverage.percent(); },
            FieldKind::Percentage),
        covered("distinct", Reports::tr("Distinct"), &Coverage::distinct),
        covered("distinct_known", Reports::tr("Distinct known"), &Coverage::distinctKnown),
        summaryField(found, "characters", Reports::tr("Characters"), &TextSummary::characters),
        summaryField(found, "matches", Reports::tr("Matches"), &TextSummary::matches),
        summaryField(found, "entries", Reports::tr("Entries found"), &TextSummary::entriesFound),
        noteField(found)};
    return tableOfTexts(findings, choose(fields, keys));
}

JobOutcome write(const ReportRun& run) {
    const auto findings = run.find({.texts = true, .tokens = true});
    const QStringList keys =
        run.options.fieldsOr({"file", "words", "known", "composed", "percent", "distinct", "distinct_known"});
    return run.write(tableOfCoverage(findings, keys), findings->report());
}

ResultTable show(const TabRequest& request) {
    const QStringList measures =
        request.findings->lexicon().hasKnownLists()
            ? QStringList{"percent", "words", "known", "composed", "distinct", "distinct_known"}
            : QStringList{"matches", "entries"};
    return tableOfCoverage(request.findings, QStringList{"file", "characters"} << measures << "note");
}

} // namespace

Report coverage() {
    return {.name = "files",
            .command = "coverage",
            .purpose = Purpose::UnknownWords,
            .write = write,
            .tab = {.title = QT_TRANSLATE_NOOP("Reports", "Files"), .make = show}};
}

} // namespace hansift::registered
