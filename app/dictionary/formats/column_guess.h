#pragma once

#include "app/dictionary/formats/table.h"

namespace hansift::formats {

struct SampleRow {
    u32 line = 0;
    std::vector<std::string> cells;

    /// Empty past the end of the row.
    std::string_view operator[](std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

/// The level that a cell names: 1 to 9, or HSK 3.0's band 7-9. In "1（4）" the brackets are for the word's rarer uses.
std::optional<std::string_view> levelOf(std::string_view cell);

struct ColumnGuess {
    std::size_t headingRows = 0; ///< How many rows of the sample are a title or the header.
    bool isHeadingSure = false;  ///< If not, they could be entries.
    std::vector<Column> columns;
    QStringList doubts;
};

/// Goes by the header where it has a name that we know, and else by what a column holds. `sample` is the first rows.
ColumnGuess guessColumns(const Table& table, std::span<const SampleRow> sample);

} // namespace hansift::formats
