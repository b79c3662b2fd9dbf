#pragma once

// The formats whose text is taken out whole when they are opened. All throw Failure.

#include "app/text/text_reader.h"
#include "app/text/zip_archive.h"

namespace hansift::formats {

/// What a browser shows, without ruby text: a line for each paragraph, heading, list item and table cell.
std::string htmlText(std::string_view html);
bool looksLikeHtml(std::string_view head);

/// A line for each paragraph: the body as if its tracked changes were accepted, then notes, headers and footers.
std::string docxText(ZipArchive& package);
bool isDocx(ZipArchive& package);

/// The chapters in reading order.
std::string epubText(ZipArchive& package);
bool isEpub(const ZipArchive& package);

/// What is spoken, on the lines where the file has it. All other lines are blank.
struct Subtitles {
    std::string text;
    std::vector<Cue> cues;
};
/// For SubRip and WebVTT.
Subtitles srtText(std::string_view file);
Subtitles assText(std::string_view file);
bool looksLikeSrt(std::string_view head);

} // namespace hansift::formats
