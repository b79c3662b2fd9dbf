#pragma once

#include "app/report/categories.h"
#include "app/report/survey.h"
#include "app/report/table_writer.h"

namespace hansift {

struct CountLayout {
    bool byFile = false;
    bool byCategory = false; ///< In place of by entry.
    bool zeros = false;
    bool unmatched = false; ///< The pieces that are no match, in place of entries.
    bool matrix = false;    ///< A row for each file, with its length and a column for each entry or category.

    bool needsSurvey() const { return byFile || matrix || unmatched; }
};

/// Writes counts: by file, then the highest first, then in dictionary order.
class CountTable {
public:
    CountTable(const Job& job, const CountLayout& layout, Format format, Destination& destination);

    /// For a layout that needs no survey.
    void add(const Totals& totals);
    /// Each text's tally if the layout is by file or a matrix, and else the survey's total.
    void add(const Survey& survey, const TextTally& tally);
    void finish() { m_writer->finish(); }

private:
    /// The key is an entry, a category or a word, as the layout has it.
    struct KeyCount {
        u32 key;
        u64 count;
    };

    Fields fields() const;
    u32 keyCount() const;
    std::string_view nameOf(u32 key) const;
    std::vector<KeyCount> regroup(std::vector<KeyCount> byEntry) const;
    void writeRows(std::vector<KeyCount> counts, std::string_view file,
                   const std::function<std::string_view(u32)>& name);

    const Job& m_job;
    CountLayout m_layout;
    std::optional<Categories> m_categories;
    std::unique_ptr<TableWriter> m_writer;
};

} // namespace hansift
