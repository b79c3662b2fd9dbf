#include "app/cli/commands.h"
#include "app/reports/pinyin_table.h"
#include "app/reports/pinyin_text.h"
#include "app/reports/ruby_page.h"

namespace hansift {
namespace {

ExitStatus pinyin(Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser();
    const auto style = choiceOf("style", parser.value("style"), {"marks", "numbers", "plain", "zhuyin"});
    const PinyinOptions options{static_cast<PinyinStyle>(style), parser.isSet("spoken")};
    const std::optional<OutputFormat> format = invocation.chosenFormat();
    const auto scope = parser.isSet("unknown") ? RubyPage::Scope::UnknownWords : RubyPage::Scope::AllWords;
    if (scope == RubyPage::Scope::UnknownWords && (format != OutputFormat::Html || !parser.isSet("known")))
        throw Failure("--unknown leaves the known words of a page without pinyin.",
                      "Use it with --known FILE and --format html.");

    const Job& job = invocation.loadJob(Output::Spans, Mode::Segment);
    if (!format)
        return invocation.write(PinyinText(job, options, invocation.destination()));
    if (format == OutputFormat::Html)
        return invocation.write(RubyPage(job, options, scope, invocation.destination()));
    return invocation.write(PinyinTable(job, options, *format, invocation.destination()));
}

} // namespace

Command pinyinCommand() {
    return {"pinyin", "The text read aloud; as HTML, with readings above it; as a table, a row for each character.",
            "[TEXT...]",
            jobOptions({{"style", "marks, numbers, plain or zhuyin. Default: marks.", "NAME", "marks"},
                        {"spoken", "Apply the tone changes of 一 and 不."},
                        {"unknown", "In HTML, give readings only to the words that are in no --known list."}}),
            pinyin};
}

} // namespace hansift
