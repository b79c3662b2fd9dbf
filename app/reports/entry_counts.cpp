// A row for each entry that was found, the commonest first.

#include "app/reports/frame/common_fields.h"

namespace hansift::registered {
namespace {

JobOutcome write(const ReportRun& run) {
    const QStringList keys = run.options.fieldsOr({"entry", "count"});
    const bool needsReadings = keys.contains("pinyin") || keys.contains("gloss");
    const auto findings =
        run.find({.readings = needsReadings ? FindingsOptions::Readings::OfMatches : FindingsOptions::Readings::None});
    std::vector<EntryId> entries = findings->found();
    if (run.options.flags.contains("zeros"))
        std::ranges::copy(findings->notFound(), std::back_inserter(entries));
    return run.write(tableOfEntries(findings, std::move(entries), keys), findings->report());
}

ResultTable show(const TabRequest& request) {
    const Findings& findings = *request.findings;
    return tableOfEntries(request.findings, findings.found(),
                          QStringList{"entry", "count"} + describingKeys(findings.lexicon()));
}

} // namespace

Report entryCounts() {
    return {.name = "entries",
            .command = "count",
            .output = Output::Totals,
            .write = write,
            .tab = {.title = QT_TRANSLATE_NOOP("Reports", "Entries"), .make = show}};
}

} // namespace hansift::registered
