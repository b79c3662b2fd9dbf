// A row for each unknown word in each of its readings, the commonest first.

#include "app/reports/frame/common_fields.h"

namespace hansift::registered {
namespace {

JobOutcome write(const ReportRun& run) {
    const auto findings = run.find({.tokens = true, .words = true, .readings = FindingsOptions::Readings::OfTokens});
    const QStringList keys = run.options.fieldsOr({"entry", "pinyin", "gloss", "sentence", "count"});
    return run.write(tableOfWords(findings, findings->unknownWords(), keys), findings->report());
}

ResultTable show(const TabRequest& request) {
    QStringList keys{"entry", "count", "pinyin", "gloss", "sentence"};
    if (!request.findings->lexicon().has(RowPart::Gloss))
        keys.removeOne("gloss");
    return tableOfWords(request.findings, request.findings->unknownWords(), keys);
}

} // namespace

Report unknownWords() {
    return {.name = "unknown",
            .command = "coverage",
            .flagHelp = "List the unknown words instead, with reading, gloss and a sentence.",
            .purpose = Purpose::UnknownWords,
            .write = write,
            .tab = {QT_TRANSLATE_NOOP("Reports", "Unknown words"),
                    [](const Job& job) { return job.lexicon->hasKnownLists(); }, show}};
}

} // namespace hansift::registered
