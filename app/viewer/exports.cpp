#include "app/viewer/exports.h"

#include "app/reports/count_table.h"
#include "app/reports/html_report.h"
#include "app/reports/match_table.h"
#include "app/reports/ruby_page.h"
#include "app/reports/splitter.h"

namespace hansift {

JobReport writeExport(const ExportRequest& request, Engine& engine, const Job& job, Destination& destination,
                      const JobControl& control) {
    const auto runAndFinish = [&](auto&& pass) {
        JobReport report = engine.run(job, pass, control);
        pass.finish(report.unread());
        return report;
    };
    const auto count = [&](const CountLayout& layout) {
        return runAndFinish(CountTable(job, layout, request.format, destination));
    };
    constexpr u32 contextCharacters = 20;
    switch (request.what) {
    case Export::Matches:
        return runAndFinish(MatchTable(job, contextCharacters, request.format, destination));
    case Export::CountsByFile:
        return count({.byFile = true});
    case Export::FileByEntry:
        return count({.zeros = true, .matrix = true});
    case Export::FileByCategory:
        return count({.byCategory = true, .zeros = true, .matrix = true});
    case Export::HtmlReport:
        return runAndFinish(HtmlReport(job, destination));
    case Export::Ruby:
        return runAndFinish(RubyPage(job, request.pinyin, RubyPage::Scope::AllWords, destination));
    case Export::RubyOnUnknown:
        return runAndFinish(RubyPage(job, request.pinyin, RubyPage::Scope::UnknownWords, destination));
    case Export::SplitText:
        break;
    }
    Splitter splitter(job, destination);
    return engine.run(job, splitter, control);
}

} // namespace hansift
