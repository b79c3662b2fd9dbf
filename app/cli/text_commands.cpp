// The commands that match texts and report on them.

#include "app/cli/commands.h"
#include "app/reports/count_table.h"
#include "app/reports/coverage_tables.h"
#include "app/reports/html_report.h"
#include "app/reports/match_table.h"
#include "app/reports/splitter.h"
#include "app/reports/unmatched_table.h"

namespace hansift {
namespace {

ExitStatus match(Invocation& invocation) {
    std::optional<u32> context;
    if (invocation.parser().isSet("context"))
        context = numberOf(invocation.parser(), "context", 0, maxContext);
    const Job& job = invocation.loadJob(Output::Spans);
    if (invocation.format() == OutputFormat::Html && !context)
        return invocation.write(HtmlReport(job, invocation.destination()), ExitStatus::NothingFound);
    return invocation.write(MatchTable(job, context, invocation.format(), invocation.destination()),
                            ExitStatus::NothingFound);
}

CountLayout layoutFrom(const QCommandLineParser& parser) {
    CountLayout layout{.zeros = parser.isSet("zeros"), .matrix = parser.isSet("matrix")};
    for (const QString& group : itemsOf(parser.values("by").join(',')))
        (choiceOf("by", group, {"file", "category"}) == 0 ? layout.byFile : layout.byCategory) = true;
    if (parser.isSet("unmatched") && (layout.byCategory || layout.zeros || layout.matrix))
        throw Failure(
            "--unmatched lists what is in no dictionary, so it can't go with --by category, --zeros or --matrix.");
    return layout;
}

ExitStatus count(Invocation& invocation) {
    const CountLayout layout = layoutFrom(invocation.parser());
    if (invocation.parser().isSet("unmatched")) {
        const Job& job = invocation.loadJob(Output::Spans);
        return invocation.write(UnmatchedTable(job, layout.byFile, invocation.format(), invocation.destination()));
    }
    const Job& job = invocation.loadJob(layout.output());
    if (layout.output() == Output::Spans)
        return invocation.write(CountTable(job, layout, invocation.format(), invocation.destination()));
    CountTable table(job, layout, invocation.format(), invocation.destination());
    const Counted counted = invocation.count();
    table.add(counted.totals);
    table.finish(counted.report.unread());
    return invocation.finish(counted.report);
}

ExitStatus split(Invocation& invocation) {
    const Job& job = invocation.loadJob(Output::Spans, Mode::Segment);
    if (const OutputFormat format = invocation.chosenFormat().value_or(OutputFormat::Tsv); format > OutputFormat::Tsv)
        throw Failure(QString("split writes plain text, not %1.").arg(formatName(format)),
                      "For a table of words, use match.");
    Splitter splitter(job, invocation.destination());
    return invocation.finish(invocation.run(splitter));
}

ExitStatus coverage(Invocation& invocation) {
    const Job& job = invocation.loadJob(Output::Spans, Mode::Segment);
    const OutputFormat format = invocation.format();
    Destination& destination = invocation.destination();
    if (invocation.parser().isSet("unknown")) {
        WordStatistics survey(job, WordStatistics::Scope::Pieces, {}, true);
        const JobReport report = invocation.run(survey);
        survey.finish();
        writeUnknownWords(job, survey, report.unread(), format, destination);
        return invocation.finish(report);
    }
    CoverageTable table(job, format, destination);
    WordStatistics survey(job, WordStatistics::Scope::Pieces,
                          [&table](const TextTally& tally) { table.add(tally.text, tally.coverage); });
    const JobReport report = invocation.run(survey);
    table.finish(report.unread());
    return invocation.finish(report);
}

} // namespace

Command matchCommand() {
    return {"match", "A row for each match; as HTML, the text with highlights.", "[TEXT...]",
            jobOptions({{"context", "Show so many characters on either side.", "N"}}), match};
}

Command countCommand() {
    return {"count", "How often each entry was found.", "[TEXT...]",
            jobOptions({{"by", "Group by file, category, or file,category.", "GROUPS"},
                        {"zeros", "List what was not found too."},
                        {"matrix", "A row for each file, with its length and a column for each entry or category."},
                        {"unmatched", "Count the pieces that no entry covers instead."}}),
            count};
}

Command splitCommand() {
    return {"split", "The text with a space between its words.", "[TEXT...]", jobOptions({}), split};
}

Command coverageCommand() {
    return {"coverage", "How much of each text is in the --known lists.", "[TEXT...]",
            jobOptions({{"unknown", "List the unknown words instead, with reading, gloss and a sentence."}}), coverage};
}

} // namespace hansift
