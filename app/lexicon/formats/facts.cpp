// A word and its facts, between spaces. jieba has a frequency, then a part of speech, and may leave out either. Others
// have them in any order: 词 nz 12 (HanLP), 词 -6.70 (BosonNLP) or 'ban'ben 版本 (Sogou).

#include "app/base/file_messages.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/reading/list_text.h"
#include "app/syllables/syllables.h"

namespace hansift::formats {
namespace {

using namespace strings;

/// Removes and returns the last field, if there is more than one and it is made of such characters.
template <class Predicate>
std::string_view takeLastField(std::string_view& line, const Predicate& belongs) {
    std::size_t start = line.size();
    while (start > 0 && belongs(line[start - 1]))
        --start;
    const std::string_view before = line.substr(0, start);
    if (start == line.size() || start == 0 ||
        !(isBlank(before.back()) || before.ends_with("\u3000") || before.ends_with("\u00A0")))
        return {};
    const std::string_view rest = trimmed(before); // Nothing, if it was only control characters.
    return rest.empty() ? std::string_view() : std::exchange(line, rest).substr(start);
}

struct Facts {
    std::string_view word;
    std::string_view number;
    std::string reading;
};

/// Takes the first Chinese field for the word, if all the others are numbers and either tags or its reading.
std::optional<Facts> parseInAnyOrder(std::string_view line) {
    const std::vector<std::string_view> fields = splitAtSpaces(line);
    auto word = std::ranges::find_if(fields, hasHan);
    if (word == fields.end() && fields.size() > 2 && isTag(fields[1]))
        word = fields.begin();
    if (word == fields.end())
        return std::nullopt;
    Facts found{*word};
    bool areTags = true;
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (field == word)
            continue;
        if (!isNumeric(*field)) {
            found.reading.append(replaced(*field, ",", " ")).append(" ");
            areTags = areTags && field > word && isTag(*field);
        } else if (field > word && found.number.empty()) {
            found.number = *field;
        }
    }
    if (areTags)
        return Facts{found.word, found.number};
    const bool readsTheWord =
        found.reading.starts_with('\'') ||
        (isPinyin(found.reading) &&
         std::cmp_equal(std::ranges::count(normalizePinyin(found.reading), ' ') + 1, countHan(*word)));
    return readsTheWord ? std::optional(found) : std::nullopt;
}

bool hasJiebaFields(std::string_view line) {
    return splitJiebaLine(line)[0] != line;
}

/// The names in a first line such as "word freq".
std::vector<std::string_view> headerOf(const ListText& list) {
    std::vector<std::string_view> names = splitAtSpaces(list.sample.size() < 2 ? "" : list.sample[0]);
    return names.size() > 1 && !hasJiebaFields(list.sample[0]) && isHeader(names) ? names
                                                                                  : std::vector<std::string_view>();
}

Fit fitJieba(const ListText& list) {
    const auto isChineseWithFields = [](std::string_view line) {
        return hasJiebaFields(line) && !isAscii(splitJiebaLine(line)[0].back());
    };
    const double share = list.share(hasJiebaFields);
    return {share > 0.5 || list.share(isChineseWithFields) == 0.5 ? share : 0, "most lines end in a number or a tag"};
}

Fit fitFacts(const ListText& list) {
    const auto isBeyondJieba = [](std::string_view line) {
        const std::optional<Facts> found = parseInAnyOrder(line);
        const bool readingLeads = found && !found->reading.empty() && isLower(line[line.starts_with('\'') ? 1 : 0]);
        return found && found->word != splitJiebaLine(line)[0] && (readingLeads || !found->number.empty());
    };
    const auto isNegative = [](std::string_view line) { return splitJiebaLine(line)[1].starts_with('-'); };
    const double share = list.share([&](std::string_view line) { return hasJiebaFields(line) || isBeyondJieba(line); });
    if (const std::size_t names = headerOf(list).size(); names > 0 && share <= 0.5)
        return Fit::ifMost(list.share([=](std::string_view line) { return splitAtSpaces(line).size() >= names; }),
                           "it has a header between spaces");
    return Fit::ifMost(list.share(isBeyondJieba) > 0.2 || list.countLines(isNegative) > 0 ? share : 0,
                       "most lines have a word with a signed number, or its facts in another order than jieba's");
}

/// A line with more fields than the header has the rest in its word, if that comes first and a number or a tag comes
/// last, and otherwise in its last cell.
void readUnderHeader(const ListText& list, const std::vector<std::string_view>& names, RowCollector& entries) {
    Grid grid({.zeroForcesSplit = true}, list.text);
    list.forEachLine([&](std::string_view line, u32 number) {
        std::vector<std::string_view> fields = isComment(line) ? std::vector{line} : splitAtSpaces(line);
        if (fields.size() > names.size()) {
            const bool inWord = hasJiebaFields(line) && namesWords(names[0]) && !isNumeric(fields[1]);
            const auto first = fields.begin() + (inWord ? 0 : std::ssize(names) - 1);
            const auto last = first + std::ssize(fields) - std::ssize(names);
            *first = {first->data(), last->data() + last->size()};
            fields.erase(first + 1, last + 1);
        }
        grid.add(number, fields);
    });
    std::move(grid).read(entries);
}

bool hasNegativeNumber(std::string_view text) {
    for (std::size_t at = text.find('-'); at != std::string_view::npos; at = text.find('-', at + 1))
        if (at > 0 && at + 1 < text.size() && isBlank(text[at - 1]) && isDigit(text[at + 1]))
            return true;
    return false;
}

/// Dictionaries in jieba's format are the largest. If nothing is left to decide, their lines need not wait in a grid.
bool readWithoutGrid(const ListText& list, RowCollector& entries) {
    const auto top = std::span(list.sample).first(std::min(list.sample.size(), previewRows));
    if (entries.hasRequestedColumns() || !std::ranges::all_of(top, hasJiebaFields) || hasNegativeNumber(list.text))
        return false;
    std::vector<QStringList> preview;
    for (const std::string_view line : top)
        preview.push_back({toQString(splitJiebaLine(line)[0]), toQString(splitJiebaLine(line)[1])});
    entries.describeTable({ColumnRole::Word, ColumnRole::Frequency}, preview);
    entries.follow({.trust = Trust::Guessed, .zeroForcesSplit = true, .namesFrequencies = false});
    Row row;
    list.forEachLine([&](std::string_view line, u32 number) {
        if (isComment(line))
            return entries.remark(Remark::Comment, number);
        const auto [word, frequency] = splitJiebaLine(line);
        row.spelling = word;
        row.frequency = entries.frequency(frequency, number);
        row.line = number;
        entries.add(row);
    });
    return true;
}

std::string_view withoutUnknownTag(std::string_view line) {
    constexpr std::size_t longestTag = 4;
    std::string_view word = line;
    const std::string_view tag = takeLastField(word, [](char c) { return isAscii(c) && !isBlank(c); });
    return tag.size() <= longestTag && hasHan(word) ? word : line;
}

void doubtNumbersAfterEnglish(const ListText& list, RowCollector& entries) {
    const auto isSurelySplit = [](std::string_view line) {
        return hasJiebaFields(line) && (hasHan(line) || !isDigit(line.back()));
    };
    if (list.countLines(hasJiebaFields) > 0 && list.countLines(isSurelySplit) == 0)
        entries.note(Files::tr("The numbers were read as frequencies. If they belong to the words, as in Windows 11, "
                               "choose the format list."));
}

void read(const ListText& list, RowCollector& entries, bool isJieba) {
    if (const std::vector<std::string_view> names = headerOf(list); !names.empty())
        return readUnderHeader(list, names, entries);
    if (isJieba)
        doubtNumbersAfterEnglish(list, entries);
    // Where most lines end in a tag, a few letters or signs at the end are a tag that we don't know.
    const bool endsInTags =
        list.share([](std::string_view line) { return hasJiebaFields(line) && splitJiebaLine(line)[1].empty(); }) > 0.5;
    if (isJieba && !endsInTags && readWithoutGrid(list, entries))
        return;
    Grid grid({.columns = {ColumnRole::Word, ColumnRole::Frequency}, .zeroForcesSplit = isJieba}, list.text);
    std::vector<std::optional<ColumnRole>>& columns = grid.syntax().columns;
    list.forEachLine([&](std::string_view line, u32 number) {
        if (isComment(line) && (isJieba || splitJiebaLine(line)[0] != "#"))
            return grid.add(number, {line});
        const std::optional<Facts> found = isJieba ? std::nullopt : parseInAnyOrder(line);
        std::array fields = found ? std::array{found->word, found->number} : splitJiebaLine(line);
        if (endsInTags && fields[0] == line)
            fields[0] = withoutUnknownTag(line);
        if (fields[1].starts_with('-'))
            columns[1] = ColumnRole::Weight;
        if (found && !found->reading.empty())
            columns.resize(3, ColumnRole::Pinyin);
        grid.add(number, {fields[0], fields[1], found ? trimmed(found->reading) : ""});
    });
    std::move(grid).read(entries);
}

} // namespace

std::array<std::string_view, 2> splitJiebaLine(std::string_view line) {
    std::string_view word = line;
    const auto isLetter = [](char c) { return isLower(c) || (c >= 'A' && c <= 'Z') || c == '_'; };
    const bool tagHasDigit = line.size() > 2 && isDigit(line.back()) && isLower(line[line.size() - 2]);
    const std::string_view tag =
        takeLastField(word, [&](char c) { return isLetter(c) || (tagHasDigit && isDigit(c)); });
    const std::string_view withoutTag = word;
    const std::string_view number =
        takeLastField(word, [](char c) { return isDigit(c) || (c >= '+' && c <= '.') || c == 'e'; });
    // "iPhone 15 Pro" is a word, and so is "machine learning".
    const bool plainTag = tag.empty() || isLower(tag[0]) || isTag(asciiLowercase(tag));
    if (plainTag && (isNumber(number) || isNumeric(number)))
        return {word, number};
    return {isTag(tag) && hasHan(withoutTag) ? withoutTag : line};
}

constexpr ListFormat facts{"facts", 0.76, fitFacts,
                           [](const ListText& list, RowCollector& entries) { read(list, entries, false); }};
constexpr ListFormat jieba{"jieba", 0.75, fitJieba,
                           [](const ListText& list, RowCollector& entries) { read(list, entries, true); }};

} // namespace hansift::formats
