#pragma once

#include "app/io/cells/cell_row.h"

namespace hansift::cells {

/// Reads a text with a separator between cells, quoted as spreadsheets do it. A quotation mark that does not enclose a
/// whole cell is a character like any other.
void readDelimited(std::string_view text, std::string_view separator, u32 firstLine, const RowVisitor& visit);

} // namespace hansift::cells
