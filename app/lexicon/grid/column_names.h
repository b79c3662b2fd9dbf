#pragma once

#include "app/lexicon/reading/dictionary_file.h"

namespace hansift::formats {

/// The role of a column with this header, in English or Chinese.
std::optional<ColumnRole> columnNamed(std::string_view header);

/// Whether the header is one of the usual names for the column of words. It is quick enough to ask of every cell.
bool namesWords(std::string_view header);

/// Whether the header is "Traditional", "简体" or the like: such columns spell the same words.
bool namesScript(std::string_view header);

/// Whether a row's cells are the names of columns, rather than an entry such as 意思, "meaning".
bool isHeader(std::span<const std::string_view> cells);

/// The columns under this header, if it is one that HanSift writes.
std::optional<std::vector<ColumnRole>> columnsOfExport(std::span<const std::string_view> header);

} // namespace hansift::formats
