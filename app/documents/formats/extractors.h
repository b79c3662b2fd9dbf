#pragma once

// What the formats of texts offer to each other and to the readers of lists. All throw Failure.

#include "app/documents/text_builder.h"
#include "app/io/zip_archive.h"

namespace hansift::formats {

/// Extracts what a browser shows, without ruby text: a line for each paragraph, heading, list item and table cell.
void extractHtml(std::string_view html, TextBuilder& out);
std::string htmlText(std::string_view html);
bool looksLikeHtml(std::string_view head);

/// Gives a line for each paragraph: the body as if its tracked changes were accepted, then notes, diagrams, headers and
/// footers.
std::string docxText(ZipArchive& package);
bool isDocx(ZipArchive& package);

} // namespace hansift::formats
