#pragma once

#include "app/documents/anchors.h"
#include "app/documents/source_map.h"

#include <string>

namespace hansift {

/// How a text file is read. In a request, whatever is left empty is detected.
struct TextLayout {
    QString format; ///< One of textFormats().
    QString encoding;

    friend bool operator==(const TextLayout&, const TextLayout&) = default;
};

/// What is known of a text once it is open.
struct TextInfo {
    TextLayout layout;
    /// Where the text starts, after any byte order mark. Only a regular file of plain UTF-8 has this, and it can then
    /// be read by offset.
    std::optional<u64> plainStart;
    Anchors anchors;
    QString doubt;  ///< Tells the user that the encoding may have been guessed wrong, if it may.
    QString note;   ///< Tells the user which parts of the file gave no text, if any. It does not name the file.
    QString reason; ///< Why the format and the encoding were chosen. It is in English, for the log.
};

/// The whole text of a file, taken out of its markup.
struct ExtractedText {
    std::string text;
    TextInfo info;
    SourceMap sourceMap; ///< Empty unless it was asked for.
};

} // namespace hansift
