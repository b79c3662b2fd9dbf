#pragma once

#include "app/dictionary/formats/table.h"

namespace hansift::formats {

/// The rows of a text with a separator between cells, quoted as spreadsheets do it. A quotation mark that does not
/// enclose a whole cell is a character like any other. The text must outlive the reader.
RowReader delimitedRows(std::string_view text, std::string_view separator, u32 firstLine = 1);

} // namespace hansift::formats
