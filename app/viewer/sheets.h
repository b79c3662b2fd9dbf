#pragma once

#include "app/viewer/result_table.h"
#include "app/viewer/results.h"

#include <QCoreApplication>

namespace hansift {

/// The tables of a run. Each keeps the results alive, and some take a while to make.
class Sheets {
    Q_DECLARE_TR_FUNCTIONS(Sheets)

public:
    using SharedResults = std::shared_ptr<const Results>;

    static constexpr u32 mostMatchesInContext = 1'000'000;

    static ResultTable entries(const SharedResults& results);
    static ResultTable notFound(const SharedResults& results);
    static ResultTable categories(const SharedResults& results);
    /// Without a known list: the words that no entry covers.
    static ResultTable unknownWords(const SharedResults& results);
    static ResultTable files(const SharedResults& results);
    /// Matches the texts again, for a column of counts for each category and each of the commonest entries.
    static ResultTable byFile(const SharedResults& results, Engine& engine, const std::stop_token& stop);
    /// Matches the texts again, for the matches of one entry or of all.
    static ResultTable inContext(const SharedResults& results, Engine& engine, std::optional<EntryId> entry,
                                 const std::stop_token& stop);

private:
    static ResultTable rowForEachFile(const SharedResults& results);
    /// Adds the reading, meaning and category of each row's entry, as far as the lists have such things.
    static void describeEntries(ResultTable& table, const SharedResults& results,
                                const std::function<EntryId(u32)>& entryOf, std::function<Sense(u32)> senseOf = {});
};

} // namespace hansift
