#pragma once

#include "app/documents/text_reader.h"

namespace hansift {

/// One text of a job.
struct TextFile {
    QString path; ///< As the user gave it, or below the folder that they gave; "-" is standard input.
    TextLayout request;
    std::optional<u64> size; ///< Unknown for pipes and for files that are missing.
    bool fromFolder = false; ///< Such a file is only listed as skipped if it is NotADocument.
};

/// Replaces each folder by the files below it, in the order of their names. A path that is missing, or a folder that
/// can't be listed, is kept, so that opening it names the cause.
std::vector<TextFile> listTexts(const QStringList& paths, const TextLayout& request = {});

} // namespace hansift
