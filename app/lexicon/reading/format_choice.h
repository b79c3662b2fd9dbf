#pragma once

#include "app/lexicon/reading/list_text.h"

namespace hansift::formats {

std::span<const ListFormat* const> listFormats();

struct FormatChoice {
    const ListFormat* format = nullptr;
    double score = 0;
    QString reason;
};

/// The format with the best score: its distinctness, less up to half of that for the lines that it does not explain.
FormatChoice chooseFormat(const ListText& list);

/// The lists that were pasted into one file, which are told apart by the shape of their lines. Mostly there is one.
std::vector<ListText> separateLists(const ListText& file);

} // namespace hansift::formats
