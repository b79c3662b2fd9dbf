#include "app/base/strings.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/grid/outline.h"

#include <QRegularExpression>

#include <ranges>

namespace hansift::formats {
namespace {

using namespace strings;

/// A heading comes within this many rows of the top, or the list has no sections.
constexpr std::size_t topRows = 3;
constexpr std::size_t longestHeading = 120;

bool followsGap(GridRows rows, std::size_t index) {
    return index == 0 || rows[index].line > rows[index - 1].line + 1;
}

/// The first filled group of a pattern, if the whole text fits it.
std::optional<std::string_view> captured(const QRegularExpression& pattern, std::string_view text) {
    if (text.size() > longestHeading)
        return std::nullopt;
    const QRegularExpressionMatch match = pattern.match(toQString(text));
    if (!match.hasMatch())
        return std::nullopt;
    const std::string name = match.captured(match.lastCapturedIndex()).toStdString();
    return trimmed(text.substr(text.find(name), name.size()));
}

/// Each style gives a row's name if the row is a heading of that style.
using Style = std::optional<std::string_view> (*)(GridRows rows, std::size_t index);

/// 【技术】, [技术], 技术： or ## 技术.
std::optional<std::string_view> marked(GridRows rows, std::size_t index) {
    static const QRegularExpression pattern(
        R"(^(?=.*\pL)(?:【(.+)】|\[(.+)\]|(.+)[:：]|#{2,} (.+)|[=*-]{2,}(.+?)[=*-]{2,})$)");
    return rows[index].filledCells() == 1 ? captured(pattern, rows[index].firstFilled()) : std::nullopt;
}

/// 第一课, Lesson 2, 三级词汇表 or 一、技术.
std::optional<std::string_view> numbered(GridRows rows, std::size_t index) {
    static const QRegularExpression pattern(
        R"(^(?:(第\s*[0-9一二三四五六七八九十]+\s*(?:[课課章组組]|单元|單元|部分)(?:[\s:：].*)?)|((?i:lesson|unit|chapter|level|hsk)\s*\d.*))"
        R"(|(.{0,4}[1-9一二三四五六七八九][级級][词詞][汇彙语語]?表?)|[一二三四五六七八九十]+、(.+))$)");
    return rows[index].filledCells() == 1 ? captured(pattern, rows[index].firstFilled()) : std::nullopt;
}

/// A name and the number of words under it, as in HowNet: 1. “极其” and 69.
std::optional<std::string_view> counted(GridRows rows, std::size_t index) {
    static const QRegularExpression pattern(R"(^(?:\d+[.、]\s*)?“?(.+?)”?$)");
    const GridRow& row = rows[index];
    if (row.filledCells() != 2 || !followsGap(rows, index))
        return std::nullopt;
    const std::string_view last = row.cells().back();
    const double count = parseNumber(last.substr(0, last.find_first_not_of("0123456789"))).value_or(0);
    const auto isAbout = [count](auto words) {
        return words > 1 && std::abs(count - static_cast<double>(words)) <= count / 8;
    };
    const GridRows below = rows.subspan(index + 1);
    const auto isWord = [](const GridRow& other) { return other.filledCells() == 1; };
    const bool countsWords = isAbout(std::ranges::find_if_not(below, isWord) - below.begin()) ||
                             (index == 0 && isAbout(std::ranges::count_if(below, isWord)) && followsGap(rows, 1));
    return countsWords ? captured(pattern, row.firstFilled()) : std::nullopt;
}

/// A cell alone above a fuller row. It could be a word without other fields, unless it is set apart or its column holds
/// something else.
std::optional<std::string_view> alone(GridRows rows, std::size_t index) {
    if (rows[index].filledCells() != 1 || index + 1 == rows.size() || rows[index + 1].filledCells() == 1)
        return std::nullopt;
    const GridRow& next = rows[index + 1];
    const bool standsOut = followsGap(rows, index) || next.filledCells() > 2 || isNumeric(next[rows[index].width - 1]);
    return standsOut ? std::optional(rows[index].firstFilled()) : std::nullopt;
}

/// The index of the first heading, if only a title or a header is above it.
std::optional<std::size_t> firstHeading(GridRows rows, Style style) {
    for (std::size_t index = 0; index < std::min(rows.size(), topRows); ++index) {
        if (style(rows, index))
            return index;
        const bool isTitle = index == 0 && rows[0].filledCells() == 1 && rows.size() > 1 && followsGap(rows, 1);
        if (!isTitle && !isHeader(rows[index].cells()))
            break;
    }
    return std::nullopt;
}

std::vector<Section> headingsIn(GridRows rows, Style style) {
    std::vector<Section> headings;
    std::size_t loneCells = 0;
    for (std::size_t index = firstHeading(rows, style).value_or(rows.size()); index < rows.size(); ++index) {
        loneCells += rows[index].filledCells() == 1 ? 1 : 0;
        const bool sharesLine = (index > 0 && rows[index - 1].line == rows[index].line) ||
                                (index + 1 < rows.size() && rows[index + 1].line == rows[index].line);
        if (const auto name = sharesLine ? std::nullopt : style(rows, index))
            headings.push_back({rows[index].line, *name});
    }
    // Many such rows are words, as in a list of emoticons such as [微笑].
    const bool areWords = headings.size() * 2 > rows.size() ||
                          (style == alone && (headings.size() + 1 < loneCells || headings.size() * 3 > rows.size()));
    const bool isTitle = style == counted || (style == marked && !rows.empty() && !rows[0][0].starts_with('['));
    return areWords || (headings.size() == 1 && !isTitle) ? std::vector<Section>() : headings;
}

/// How many lines at the top of a list of words are its title: they say what it is, and its only blank line follows.
std::size_t countTitleLines(GridRows rows) {
    static const QRegularExpression title(
        R"(^(.*(?:[词詞字][表库庫典]|列表|清[单單]|名[单單]|(?i:list|^by\b|https?:)|\d{4}[-./年]\d).*)$)");
    std::size_t lines = 0;
    while (lines < std::min(rows.size(), topRows) && rows[lines].filledCells() == 1 &&
           captured(title, rows[lines].firstFilled()))
        ++lines;
    const auto blocks = [&] {
        return std::ranges::count_if(std::views::iota(lines, rows.size()),
                                     [&](std::size_t i) { return followsGap(rows, i); });
    };
    return lines > 0 && lines < rows.size() && followsGap(rows, lines) && rows[lines].filledCells() == 1 &&
                   blocks() == 1
               ? lines
               : 0;
}

} // namespace

std::vector<Section> takeSections(std::vector<GridRow>& rows, RowCollector& entries) {
    for (const Style style : {counted, marked, numbered, alone}) {
        std::vector<Section> sections = headingsIn(rows, style);
        if (sections.empty())
            continue;
        if (rows[0].line < sections[0].line && rows[0].filledCells() == 1 && !isHeader(rows[0].cells())) {
            entries.remark(Remark::Heading, rows[0].line);
            rows.erase(rows.begin());
        }
        std::erase_if(rows, [&](const GridRow& row) {
            return std::ranges::binary_search(sections, row.line, {}, &Section::line);
        });
        for (const Section& section : sections)
            entries.remark(sections.size() == 1 ? Remark::Heading : Remark::Section, section.line);
        return sections.size() == 1 ? std::vector<Section>() : sections;
    }
    const GridRows title = GridRows(rows).first(countTitleLines(rows));
    for (const GridRow& row : title)
        entries.remark(Remark::Heading, row.line);
    rows.erase(rows.begin(), rows.begin() + std::ssize(title));
    return {};
}

} // namespace hansift::formats
