#include "app/reports/frame/report.h"

namespace hansift {

FindingsOptions windowDetail(const Job& job) {
    return {.texts = true,
            .tokens = readsEveryWord(job),
            .words = readsEveryWord(job),
            .readings = job.lexicon->hasKnownLists() ? FindingsOptions::Readings::OfTokens
                                                     : FindingsOptions::Readings::OfMatches};
}

const Report& reportFor(const QString& command, const ReportOptions& options) {
    constexpr int flagged = 3;
    const auto claimOf = [&](const Report& report) {
        if (report.command != command)
            return 0;
        if (!report.flagHelp.isEmpty())
            return options.flags.contains(report.name) ? flagged : 0;
        return !report.isImplied ? 1 : (report.isImplied(options) ? 2 : 0);
    };
    const Report& chosen = *std::ranges::max_element(allReports(), {}, claimOf);
    for (const Report& other : allReports())
        if (&other != &chosen && claimOf(other) == flagged)
            throw Failure(QString("--%1 can't go with --%2.").arg(chosen.name, other.name));
    return chosen;
}

} // namespace hansift
