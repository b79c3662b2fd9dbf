#pragma once

// The dictionaries that are not text. Their readers throw Failure.

#include "app/io/cells/workbook.h"
#include "app/lexicon/reading/row_collector.h"

namespace hansift::formats {

bool isScel(std::string_view head);
/// A word's line is its number in the file.
void readScel(std::string_view file, RowCollector& entries);

/// Reads each sheet that `readWorkbook` gives as a table, but for sheets of notes.
void readSheets(const std::function<void(const cells::SheetVisitor&)>& readWorkbook, RowCollector& entries);

} // namespace hansift::formats
