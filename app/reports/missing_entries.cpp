// A row for each entry that was not found. By its count of 0, a saved table is known for an export when it comes back
// as a list.

#include "app/reports/frame/common_fields.h"

namespace hansift::registered {
namespace {

JobOutcome write(const ReportRun& run) {
    const auto findings = run.find({});
    return run.write(tableOfEntries(findings, findings->notFound(), run.options.fieldsOr({"entry", "count"})),
                     findings->report());
}

ResultTable show(const TabRequest& request) {
    const Findings& findings = *request.findings;
    return tableOfEntries(request.findings, findings.notFound(),
                          QStringList{"entry"} << describingKeys(findings.lexicon()) << "count");
}

} // namespace

Report missingEntries() {
    return {.name = "not-found",
            .command = "count",
            .flagHelp = "List the entries that were not found instead.",
            .output = Output::Totals,
            .write = write,
            .tab = {.title = QT_TRANSLATE_NOOP("Reports", "Not found"), .make = show}};
}

} // namespace hansift::registered
