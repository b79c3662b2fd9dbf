// Pleco's flashcards: "// Category" lines, and "simplified[traditional]", a reading and a definition between tabs.

#include "app/dictionary/formats/source.h"
#include "app/pinyin/syllables.h"

namespace hansift::formats {
namespace {

using namespace strings;

constexpr char32_t lineBreak = U'\uEAB1';

bool hasBothScripts(std::string_view headword) {
    return headword.ends_with(']') && contains(headword, "[") && hasHan(headword.substr(headword.find('[')));
}

/// Pleco styles a definition with private-use characters.
std::string plainGloss(std::string_view definition) {
    std::string text;
    while (!definition.empty()) {
        const char32_t c = takeCodePoint(definition).value_or(U' ');
        if (c == lineBreak || c == '\t')
            text += '\n';
        else if (QChar::category(c) != QChar::Other_PrivateUse)
            appendCodePoint(text, c);
    }
    return joinSenses(text, "\n");
}

bool recognizes(const Source& source) {
    const auto isCategory = [](std::string_view line) { return line.starts_with("//"); };
    const auto isMarked = [&](std::string_view line) {
        return isCategory(line) || contains(line, "\uEAB1") || hasBothScripts(trimmed(takeUntil(line, "\t")));
    };
    const auto fits = [&](std::string_view line) {
        if (isCategory(line))
            return true;
        const std::string_view headword = trimmed(takeUntil(line, "\t"));
        const std::string_view reading = trimmed(takeUntil(line, "\t"));
        return hasHan(headword) && headword.find_first_of(" ,;") == std::string_view::npos &&
               (reading.empty() || isPinyin(reading));
    };
    const bool hasTabs = source.countLines([](std::string_view line) { return contains(line, "\t"); }) > 0;
    // One bracket in a list of words does not make it Pleco's.
    const bool marked =
        hasTabs ? source.countLines(isMarked) > 0 : source.countLines(isCategory) > 0 || source.mostLines(isMarked);
    return marked && source.mostLines(fits);
}

void read(const Source& source, Entries& entries) {
    std::string_view category;
    source.forEachLine([&](std::string_view line, u32 number) {
        if (takePrefix(line, "//")) {
            category = trimmed(line);
            return;
        }
        if (isComment(line)) {
            entries.remark(Remark::Comment, number);
            return;
        }
        std::string_view headword = trimmed(takeUntil(line, "\t"));
        const std::string_view reading = trimmed(takeUntil(line, "\t"));
        const bool both = headword.ends_with(']') && contains(headword, "[");
        const std::string_view first = both ? trimmed(takeUntil(headword, "[")) : headword;
        entries.add(
            {.spelling = first, .pinyin = reading, .gloss = plainGloss(line), .category = category, .line = number},
            both ? trimmed(takeUntil(headword, "]")) : "");
    });
}

} // namespace

constexpr Format pleco{"pleco", recognizes, read};

} // namespace hansift::formats
