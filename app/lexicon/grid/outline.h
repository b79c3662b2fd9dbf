#pragma once

// The rows of a grid that are no entries.

#include "app/lexicon/grid/grid.h"

namespace hansift::formats {

/// The rows from a line up to the next section.
struct Section {
    u32 line;
    std::string_view name;
};

/// Takes the headings of sections out of the rows. One heading alone is only a title, and gives no section.
std::vector<Section> takeSections(std::vector<GridRow>& rows, RowCollector& entries);

/// The titles and the header at the top of a table.
struct Header {
    std::size_t rows = 0;
    std::vector<std::string_view> names; ///< By column. There are none if the rows are only titles.
    bool isSure = false;                 ///< If not, the rows could be entries.

    std::string_view operator[](std::size_t column) const { return column < names.size() ? names[column] : ""; }
};

Header findHeader(GridRows rows);
/// The rows up to the header of another table, if one follows.
GridRows firstTable(GridRows rows);

/// The rows without totals and subtotals, of which 合计 and "total" may also be two words.
std::vector<GridRow> withoutTotals(GridRows rows, RowCollector& entries);

} // namespace hansift::formats
