// OpenCC: a word, a tab, and what it converts to, with spaces between the choices.

#include "app/dictionary/formats/source.h"

namespace hansift::formats {
namespace {

using namespace strings;

/// Without a line that has several choices, it reads the same as a table.
bool recognizes(const Source& source) {
    const auto converts = [](std::string_view line) {
        const std::string_view word = takeUntil(line, "\t");
        return !line.empty() && !contains(word, " ") &&
               std::ranges::all_of(line, [](char c) { return !isAscii(c) || c == ' '; });
    };
    const auto hasChoices = [&](std::string_view line) {
        return converts(line) && contains(trimmed(line.substr(line.find('\t'))), " ");
    };
    return contains(source.text.substr(0, 200), "Open Chinese Convert") ||
           (source.countLines(hasChoices) > 0 && source.countLines(converts) == source.sample.size());
}

void read(const Source& source, Entries& entries) {
    source.forEachLine([&](std::string_view line, u32 number) {
        if (line[0] == '#' || isCodeFence(line))
            return;
        const std::string_view word = trimmed(takeUntil(line, "\t"));
        entries.add({.spelling = word, .gloss = joinSenses(line, " "), .line = number});
    });
}

} // namespace

constexpr Format openCc{"opencc", recognizes, read};

} // namespace hansift::formats
