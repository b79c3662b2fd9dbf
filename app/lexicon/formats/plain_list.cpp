// Words and nothing else: one on each line, or many with a separator between them.

#include "app/base/file_messages.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/reading/list_text.h"
#include "app/syllables/syllables.h"

#include <set>

namespace hansift::formats {
namespace {

using namespace strings;

/// Whether a line has at least that many parts, and they are words rather than the fields of one word.
bool isLineOfWords(std::string_view line, std::string_view separator, std::size_t fewest) {
    constexpr std::size_t mostFields = 9;
    const std::vector<std::string_view> parts = splitAtAny(line, {separator});
    const auto chinese = static_cast<std::size_t>(std::ranges::count_if(parts, hasHan));
    const auto isValue = [](std::string_view part) { return isNumber(part) || isPinyinWithTones(part); };
    return parts.size() > mostFields ||
           (parts.size() >= fewest && (separator == "|" || chinese * 4 >= parts.size() * 3) &&
            std::ranges::none_of(parts, isValue));
}

bool isHeading(std::string_view line) {
    return line.ends_with("：") || line.ends_with(':') || line.ends_with("】");
}

/// Whether most lines have several short Chinese words. A table's separator must also give rows of many lengths.
bool separatesWords(const ListText& list, std::string_view separator) {
    std::set<std::size_t> widths;
    std::size_t last = cells::maxColumns;
    bool narrows = true;
    const double share = list.share(
        [&](std::string_view line) {
            const std::vector<std::string_view> parts = splitAtAny(line, {separator});
            widths.insert(parts.size());
            narrows = narrows && parts.size() <= last;
            last = parts.size();
            const auto chinese = static_cast<std::size_t>(std::ranges::count_if(parts, hasHan));
            return parts.size() >= 3 && chinese * 10 >= parts.size() * 9 && countHan(line) * 2 < parts.size() * 9 &&
                   countHan(line) * 3 > countCodePoints(line) && !contains(line, "、");
        },
        isHeading);
    const bool isRagged = !narrows && (widths.size() >= 3 || *widths.rbegin() >= 5) && *widths.rbegin() >= 4;
    return share > 0.5 && (isRagged || !isAscii(separator[0])) && !isHeader(splitAtAny(list.sample[0], {separator}));
}

std::string_view wordSeparator(const ListText& list) {
    struct Candidate {
        std::string_view separator;
        std::size_t fewest; ///< A proverb has a comma or two, and a glossary's row three fields.
    };
    const std::size_t fields = list.extension == "csv" ? 4 : 2;
    if (list.sample.size() == 1 && !contains(list.sample[0], "\t"))
        for (const auto& [separator, fewest] :
             {Candidate{"|", 2}, {"、", 2}, {",", fields}, {";", fields}, {"；", 2}, {"，", 5}, {" ", 3}, {"/", 3}})
            if (isLineOfWords(list.sample[0], separator, fewest) && !isHeader(splitAtAny(list.sample[0], {separator})))
                return separator;
    // On several lines, bars and commas are mostly a table's; the Chinese list comma never is.
    const auto isEnumeration = [](std::string_view line) {
        return line.find_first_of("\t,;") == std::string_view::npos && isLineOfWords(line, "、", 3);
    };
    const auto hasPair = [](std::string_view line) {
        return line.find_first_of("\t,; ") == std::string_view::npos && !contains(line, "：") &&
               isLineOfWords(line, "、", 2) && !isProse(line.substr(0, line.find("、")));
    };
    if (list.share(isEnumeration, isHeading) >= 0.5 ||
        (list.countLines(isEnumeration) > 0 && list.share(hasPair, isHeading) >= 0.3))
        return "、";
    for (const std::string_view separator : {"、", "，", "；", ";", "|"})
        if (list.share([=](std::string_view line) {
                return line.ends_with(separator) && line.find(separator) + separator.size() == line.size();
            }) >= 0.5)
            return separator;
    for (const std::string_view separator : {"，", "；", "\t", ",", "|", " "})
        if (list.shareWith(separator) > 0.3 && (separator == "\t" || list.shareWith("\t") == 0) &&
            separatesWords(list, separator))
            return separator;
    return {};
}

/// If the format was asked for, the lines need not look like it.
std::string_view anySeparator(const ListText& list) {
    if (const std::string_view separator = wordSeparator(list); !separator.empty())
        return separator;
    for (const std::string_view separator : {"\t", "|", "、", ",", ";", "，", "；"})
        if (list.shareWith(separator) > 0)
            return separator;
    return " ";
}

std::string_view unquoted(std::string_view word) {
    const bool isQuoted = word.size() > 2 && word.front() == word.back() && (word[0] == '"' || word[0] == '\'');
    return isQuoted ? trimmed(word.substr(1, word.size() - 2)) : word;
}

void readTerms(const ListText& list, RowCollector& entries) {
    const std::string_view separator = anySeparator(list);
    Grid grid({.columns = {ColumnRole::Word}, .showsColumns = false}, list.text);
    list.forEachLine([&](std::string_view line, u32 number) {
        for (const std::string_view word : isComment(line) ? std::vector{line} : splitAtAny(line, {separator, "、"}))
            grid.add(number, {unquoted(word)});
    });
    std::move(grid).read(entries);
}

void readList(const ListText& list, RowCollector& entries) {
    const auto maySeparateWords = [](std::string_view line) {
        return isLineOfWords(line, "，", 2) || isLineOfWords(line, " ", 2);
    };
    if (!list.isFormatRequested && list.share(maySeparateWords) > 0.5)
        entries.note(Files::tr("Each line was read as one entry. If it has several, choose the format terms."));
    const bool isVerbatim = list.isFormatRequested;
    Grid grid({.columns = {ColumnRole::Word},
               .hasOnlyEntries = isVerbatim,
               .showsColumns = false,
               .trust = isVerbatim ? Trust::Verbatim : Trust::Guessed},
              list.text);
    list.forEachLine([&](std::string_view line, u32 number) {
        if (isVerbatim && isComment(line) && line != "#")
            entries.remark(Remark::Comment, number);
        else
            grid.add(number, {line});
    });
    std::move(grid).read(entries);
}

} // namespace

constexpr ListFormat termLines{
    "terms", 0.86,
    [](const ListText& list) { return Fit::when(!wordSeparator(list).empty(), "lines have words between separators"); },
    readTerms};
constexpr ListFormat plainList{"list", 0.3, [](const ListText&) { return Fit{1, "no other format fits"}; }, readList};

} // namespace hansift::formats
