// OpenCC: a word, a tab, and what it converts to, with spaces between the choices.

#include "app/lexicon/reading/list_text.h"

namespace hansift::formats {
namespace {

using namespace strings;

/// Without a line that has several choices, it reads the same as a table.
Fit fit(const ListText& list) {
    const auto converts = [](std::string_view line) {
        const std::string_view word = takeUntil(line, "\t");
        return hasHan(line) && !contains(word, " ") &&
               std::ranges::all_of(line, [](char c) { return !isAscii(c) || c == ' '; });
    };
    const auto hasChoices = [&](std::string_view line) {
        return converts(line) && contains(trimmed(line.substr(line.find('\t'))), " ");
    };
    return Fit::when(contains(list.text.substr(0, 200), "Open Chinese Convert") ||
                         (list.countLines(hasChoices) > 0 && list.countLines(converts) == list.sample.size()),
                     "each line has a word, a tab and its conversions");
}

void read(const ListText& list, RowCollector& entries) {
    entries.follow({});
    list.forEachLine([&](std::string_view line, u32 number) {
        if (line[0] == '#' || isCodeFence(line))
            return;
        const std::string_view word = trimmed(takeUntil(line, "\t"));
        entries.add({.spelling = word, .gloss = joinSenses(line, " "), .line = number});
    });
}

} // namespace

constexpr ListFormat openCc{"opencc", 0.9, fit, read};

} // namespace hansift::formats
