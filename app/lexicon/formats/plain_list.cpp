// Words and nothing else: one on each line, many on a line, or many after the name of their category.

#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/reading/list_text.h"
#include "app/syllables/syllables.h"
#include "app/base/file_messages.h"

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
           (parts.size() >= fewest && (separator == "|" || chinese * 4 >= parts.size() * 3) && std::ranges::none_of(parts, isValue));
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
            return parts.size() >= 3 && chinese * 10 >= parts.size() * 9 && countHan(line) * 2 < parts.size() * 9 && !contains(line, "、");
        },
        isHeading);
    const bool isRagged = widths.size() >= 3 && *widths.rbegin() >= 5 && !narrows;
    return share > 0.5 && (isRagged || !isAscii(separator[0])) && !isHeader(splitAtAny(list.sample[0], {separator}));
}

std::string_view wordSeparator(const ListText& list) {
    struct Candidate {
        std::string_view separator;
        std::size_t fewest; ///< A proverb has a comma or two, and a glossary's row three fields.
    };
    const std::size_t fields = list.extension == "csv" ? 4 : 2;
    if (list.sample.size() == 1 && !contains(list.sample[0], "\t"))
        for (const auto& [separator, fewest] : {Candidate{"|", 2}, {"、", 2}, {",", fields}, {";", fields}, {"；", 2}, {"，", 5}, {" ", 5}})
            if (isLineOfWords(list.sample[0], separator, fewest) && !isHeader(splitAtAny(list.sample[0], {separator})))
                return separator;
    // On several lines, bars and commas are mostly a table's; the Chinese list comma never is.
    const auto isEnumeration = [](std::string_view line) {
        return line.find_first_of("\t,;") == std::string_view::npos && isLineOfWords(line, "、", 3);
    };
    if (list.share(isEnumeration, isHeading) >= 0.5)
        return "、";
    for (const std::string_view separator : {"、", "，", "；"})
        if (list.share([=](std::string_view line) { return line.ends_with(separator); }) >= 0.5)
            return separator;
    for (const std::string_view separator : {"，", "；", "\t", ",", " "})
        if (list.shareWith(separator) > 0.3 && (separator == "\t" || list.shareWith("\t") == 0) && separatesWords(list, separator))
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

void readTerms(const ListText& list, Entries& entries) {
    const std::string_view separator = anySeparator(list);
    Grid grid({.columns = {Column::Word}, .showsColumns = false}, list.text);
    list.forEachLine([&](std::string_view line, u32 number) {
        for (const std::string_view word : isComment(line) ? std::vector{line} : splitAtAny(line, {separator, "、"}))
            grid.add(number, {word});
    });
    std::move(grid).read(entries);
}

void readList(const ListText& list, Entries& entries) {
    const auto maySeparateWords = [](std::string_view line) { return isLineOfWords(line, "，", 2) || isLineOfWords(line, " ", 2); };
    if (!list.isFormatRequested && list.share(maySeparateWords) > 0.5)
        entries.note(Files::tr("Each line was read as one entry. If it has several, choose the format terms."));
    const bool isVerbatim = list.isFormatRequested;
    Grid grid({.columns = {Column::Word}, .hasOnlyEntries = isVerbatim, .showsColumns = false, .trust = isVerbatim ? Trust::Verbatim : Trust::Guessed},
              list.text);
    list.forEachLine([&](std::string_view line, u32 number) {
        if (isVerbatim && isComment(line) && line != "#")
            entries.remark(Remark::Comment, number);
        else
            grid.add(number, {line});
    });
    std::move(grid).read(entries);
}

struct Group {
    std::string_view category;
    std::vector<std::string_view> words;
    bool hasCode = false;
};

/// "技术：云计算、大数据", or "Aa01A01= 人 士 人物" as in 同义词词林. Any other line has words and no category.
Group parseGroup(std::string_view line) {
    const std::size_t colon = std::min(line.find(':'), line.find("："));
    if (colon != std::string_view::npos && !contains(line.substr(0, colon), "、")) {
        const std::string_view rest = line.substr(colon + (line[colon] == ':' ? 1 : 3));
        const std::vector<std::string_view> terms = splitTerms(rest);
        return {trimmed(line.substr(0, colon)), terms.size() == 1 && countHan(rest) * 2 > countCodePoints(rest) ? splitAtSpaces(rest) : terms};
    }
    std::vector<std::string_view> words = splitAtSpaces(line);
    if (words.size() < 2 || !std::ranges::all_of(words[0], isAscii) || words[0][0] < 'A' || words[0][0] > 'Z')
        return {{}, splitTerms(line)};
    const std::string_view code = words[0].substr(0, words[0].find_first_of("=#@"));
    words.erase(words.begin());
    return {code, words, std::ranges::any_of(code, isDigit)};
}

/// A glossary has the same colons, but many lines with a few synonyms or a phrase on each.
Fit fitGroups(const ListText& list) {
    constexpr std::size_t mostCategories = 100;
    const bool isLong = list.sample.size() > mostCategories;
    const auto listsWords = [&](std::string_view line) {
        const Group group = parseGroup(line);
        const std::size_t fewest = group.hasCode ? 2 : isLong ? 5 : contains(line, "、") ? 2 : 3;
        const auto chinese = static_cast<std::size_t>(std::ranges::count_if(group.words, hasHan));
        return !group.category.empty() && group.category.find_first_of("\t,;\"") == std::string_view::npos &&
               group.words.size() >= fewest && chinese * 2 > group.words.size() && std::ranges::none_of(group.words, isProse) &&
               (group.hasCode || std::ranges::none_of(group.words, [](std::string_view word) { return contains(word, "/"); }) || contains(line, "、"));
    };
    const auto hasCategory = [](std::string_view line) { return !parseGroup(line).category.empty(); };
    return Fit::ifMost(list.share(listsWords) >= 0.4 ? list.share(hasCategory) : 0, "lines have a category and then its words");
}

void readGroups(const ListText& list, Entries& entries) {
    entries.follow({.trust = Trust::Guessed});
    std::string_view category;
    list.forEachLine([&](std::string_view line, u32 number) {
        if (isComment(line))
            return entries.remark(Remark::Comment, number);
        const Group group = parseGroup(line);
        if (group.category.empty() && category.empty() && group.words.size() == 1)
            return entries.remark(Remark::Heading, number);
        category = group.category.empty() ? category : group.category;
        for (std::string_view word : group.words) {
            word.remove_suffix(word.ends_with("。") ? 3 : 0);
            entries.add({.spelling = word, .category = category, .line = number});
        }
    });
}

} // namespace

constexpr ListFormat groups{"groups", 0.88, fitGroups, readGroups};
constexpr ListFormat termLines{
    "terms", 0.86, [](const ListText& list) { return Fit::when(!wordSeparator(list).empty(), "lines have words between separators"); }, readTerms};
constexpr ListFormat plainList{"list", 0.3, [](const ListText&) { return Fit{1, "no other format fits"}; }, readList};

} // namespace hansift::formats
