#pragma once

// The kinds of file that are recognized only in order to say why they are not read.

#include "app/io/zip_archive.h"

namespace hansift {

/// Throws UnsupportedFormat, with advice, if `head` starts a PDF, an old Office file, UTF-32 or an archive.
void refuseKnownFormats(std::string_view head);

/// Throws the UnsupportedFormat that describes a package which the caller does not read.
[[noreturn]] void refusePackage(const ZipArchive& package);

/// Whether a file is surely a picture, a sound, a video, a font or a program: it is binary, and its first bytes or its
/// extension say so. Any other file that can't be read may hold text.
bool isMediaOrProgram(std::string_view head, std::string_view extension);

} // namespace hansift
