#pragma once

#include "app/dictionary/formats/entries.h"

#include <functional>

namespace hansift::formats {

/// Cells to the right of these are not read.
constexpr std::size_t maxColumns = 256;

struct TableRow {
    u32 line = 0;
    std::vector<std::string_view> cells; ///< Trimmed. There is at least one.
};

/// Returns false to stop.
using RowVisitor = std::function<bool(const TableRow&)>;
/// Goes through a table's rows from the top, each time that it is called.
using RowReader = std::function<void(const RowVisitor&)>;

/// Rows and columns, whatever they are stored in.
struct Table {
    RowReader forEachRow;
    std::vector<std::optional<Column>> declared; ///< What the file's own syntax says of its first columns.
    bool hasHeader = false;                      ///< Whether that syntax makes the first row a header.
    std::string_view category;                   ///< For rows that have none.
    bool mayBeExport = false;                    ///< Whether HanSift writes this format.
};

/// Guesses the columns unless some are requested.
void readTable(const Table& table, const std::vector<Column>& requested, Entries& entries);

} // namespace hansift::formats
