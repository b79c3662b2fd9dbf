#pragma once

#include "app/dictionary/formats/source.h"
#include "app/dictionary/formats/table.h"

namespace hansift::formats {

/// What stands between the cells of a table. Empty if the text is none.
std::string_view findSeparator(const Source& source);

/// The rows of a text with a separator between cells, quoted as spreadsheets do it. A quotation mark that does not
/// enclose a whole cell is a character like any other. The text must outlive the reader.
RowReader delimitedRows(std::string_view text, std::string_view separator, u32 firstLine = 1);

RowReader withCellsChanged(RowReader rows, std::function<std::string(std::string_view)> change);

} // namespace hansift::formats
