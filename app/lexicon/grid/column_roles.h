#pragma once

#include "app/lexicon/grid/outline.h"

namespace hansift::formats {

/// What the columns of one table mean.
struct ColumnRoles {
    Header header;
    std::vector<ColumnRole> columns;
    bool headersAreCategories = false; ///< Whether each column of words is a category, rather than another script.
    bool cellsHoldSeveralWords = false;
    bool categoriesCarryDown = false;    ///< Whether a category is written only beside the first of its words.
    std::optional<std::size_t> polarity; ///< The column that gives the weights their sign, in the DUTIR lexicon.
    QStringList doubts;

    std::size_t first(ColumnRole role) const {
        return static_cast<std::size_t>(std::ranges::find(columns, role) - columns.begin());
    }
    bool has(ColumnRole role) const { return first(role) < columns.size(); }
};

/// Whether the first row names categories, and each has its words under it. The sign is that the columns end at
/// different heights, or that the names can't be words of the list.
/// `isNamed` says that the row was found to be a header.
bool hasColumnPerCategory(GridRows rows, bool isNamed);

/// Goes by the format's syntax, then by the header where it has a name that we know, and else by what a column holds.
ColumnRoles guessRoles(const GridSyntax& syntax, GridRows rows);

/// Adds the entries of the rows under the header.
void convertRows(const GridSyntax& syntax, const ColumnRoles& roles, GridRows body, std::span<const Section> sections,
                 RowCollector& entries);

} // namespace hansift::formats
