// Words and nothing else: one on each line, or many with a separator between them.

#include "app/dictionary/formats/source.h"
#include "app/pinyin/syllables.h"
#include "app/text/files.h"

namespace hansift::formats {
namespace {

using namespace strings;

bool endsInFrequency(std::string_view line) {
    const std::size_t space = isDigit(line.back()) ? line.rfind(' ') : std::string_view::npos;
    return space != std::string_view::npos && isNumber(line.substr(space + 1)) && !isAscii(line[space - 1]);
}

/// With an empty separator, each line is one word.
void readWords(const Source& source, Entries& entries, std::string_view separator) {
    source.forEachLine([&](std::string_view line, u32 number) {
        if (isComment(line)) {
            entries.remark(Remark::Comment, number);
        } else if (separator.empty()) {
            if (endsInFrequency(line))
                entries.remark(Remark::NumberKept, number);
            entries.add({.spelling = line, .line = number});
        } else {
            while (!line.empty())
                if (const std::string_view word = trimmed(takeUntil(line, separator)); !word.empty())
                    entries.add({.spelling = word, .line = number});
        }
    });
}

/// Whether a line has at least that many parts, and they are words rather than the fields of one word.
bool isLineOfWords(std::string_view line, std::string_view separator, std::size_t fewest) {
    constexpr std::size_t mostFields = 9;
    std::size_t parts = 0;
    std::size_t chinese = 0;
    std::size_t values = 0;
    for (; !line.empty() && parts <= mostFields; ++parts) {
        const std::string_view part = trimmed(takeUntil(line, separator));
        chinese += hasHan(part) ? 1 : 0;
        values += isNumber(part) || isPinyinWithTones(part) ? 1 : 0;
    }
    return parts > mostFields || (parts >= fewest && values == 0 && (separator == "|" || chinese * 4 >= parts * 3));
}

std::string_view wordSeparator(const Source& source) {
    struct Candidate {
        std::string_view separator;
        std::size_t fewest; ///< A proverb has a comma or two, and a glossary's row three fields.
    };
    const std::size_t fields = source.extension == "csv" ? 4 : 3;
    if (source.sample.size() == 1 && !contains(source.sample[0], "\t"))
        for (const auto& [separator, fewest] :
             {Candidate{"|", 2}, {"、", 2}, {",", fields}, {";", fields}, {"；", 3}, {"，", 5}, {" ", 5}})
            if (isLineOfWords(source.sample[0], separator, fewest))
                return separator;
    // On several lines, bars and commas are a table's; the Chinese list comma never is.
    const auto isEnumeration = [](std::string_view line) {
        return line.find_first_of("\t,;") == std::string_view::npos && isLineOfWords(line, "、", 3);
    };
    return source.mostLines(isEnumeration) ? "、" : "";
}

void readList(const Source& source, Entries& entries) {
    const auto maySeparateWords = [](std::string_view line) {
        return isLineOfWords(line, "，", 2) || isLineOfWords(line, " ", 2);
    };
    if (source.mostLines(maySeparateWords))
        entries.note(Files::tr("Each line was read as one entry. If it has several, choose the format terms."));
    readWords(source, entries, {});
}

/// If the format was asked for, the lines need not look like it.
std::string_view anySeparator(const Source& source) {
    if (const std::string_view separator = wordSeparator(source); !separator.empty())
        return separator;
    for (const std::string_view separator : {"\t", "|", "、", ",", ";", "，", "；"})
        if (source.countLines([&](std::string_view line) { return contains(line, separator); }) > 0)
            return separator;
    return " ";
}

} // namespace

constexpr Format plainList{"list", [](const Source&) { return true; }, readList};

constexpr Format termLine{
    "terms", [](const Source& source) { return !wordSeparator(source).empty(); },
    [](const Source& source, Entries& entries) { readWords(source, entries, anySeparator(source)); }};

} // namespace hansift::formats
