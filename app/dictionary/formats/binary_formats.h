#pragma once

// The dictionaries that are not text. Their readers throw Failure.

#include "app/dictionary/formats/entries.h"
#include "app/text/zip_archive.h"

namespace hansift::formats {

bool isScel(std::string_view head);
/// A word's line is its number in the file.
void readScel(std::string_view file, Entries& entries);

bool isXlsx(const ZipArchive& package);
/// Reads every sheet that is not hidden.
void readXlsx(ZipArchive& package, const std::vector<Column>& requestedColumns, Entries& entries);

} // namespace hansift::formats
