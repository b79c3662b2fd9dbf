#include "app/base/strings.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/grid/outline.h"
#include "app/syllables/syllables.h"

namespace hansift::formats {
namespace {

using namespace strings;

constexpr std::size_t mostTitleRows = 8;
/// A header is compared with this many of the rows under it.
constexpr std::size_t rowsCompared = 500;

bool isValue(std::string_view cell) {
    const bool isSpreadsheetError = cell == "#N/A" || (cell.starts_with('#') && cell.ends_with('!'));
    return isNumeric(cell) || isLevel(cell) || isPinyinWithTones(cell) || isSpreadsheetError;
}

bool isChinese(const GridRow& row) {
    return std::ranges::any_of(row.cells(), hasHan);
}

std::size_t namedCells(const GridRow& row) {
    return static_cast<std::size_t>(
        std::ranges::count_if(row.cells(), [](std::string_view cell) { return columnNamed(cell).has_value(); }));
}

/// A header that we have no names for still differs from its column: it is neither a number nor a reading.
bool standsOut(const GridRow& first, GridRows rest) {
    rest = rest.first(std::min(rest.size(), rowsCompared));
    if (rest.size() < 2 || first.filledCells() < 2 || std::ranges::any_of(first.cells(), isValue))
        return false;
    if (first.firstFilled().starts_with('#') && hasHan(first.firstFilled()) && !rest[0].firstFilled().starts_with('#'))
        return true;
    for (std::size_t column = 0; column < first.width; ++column) {
        const auto filled = std::ranges::count_if(rest, [=](const GridRow& row) { return !row[column].empty(); });
        const auto values = std::ranges::count_if(rest, [=](const GridRow& row) { return isValue(row[column]); });
        if (!first[column].empty() && !isPinyin(first[column]) && filled >= 2 && values * 10 > filled * 9)
            return true;
    }
    return false;
}

Header headerAt(GridRows rows, std::size_t index, bool isSure) {
    Header header{index + 1, {rows[index].cells().begin(), rows[index].cells().end()}, isSure};
    // In a header of two rows, a column that belongs to no group has its name in the upper one.
    if (index > 0 && rows[index - 1].line + 1 == rows[index].line && rows[index - 1].filledCells() > 1) {
        header.names.resize(std::max(rows[index].width, rows[index - 1].width));
        for (std::size_t column = 0; std::string_view & name : header.names) {
            name = name.empty() ? rows[index - 1][column] : name;
            ++column;
        }
    }
    return header;
}

/// Whether the row names the columns within the groups that the row above it names.
bool namesColumnsOfGroups(const GridRow& groups, const GridRow& row) {
    bool namesMore = false;
    for (std::size_t column = 0; column < row.width; ++column)
        namesMore = namesMore || (groups[column].empty() && columnNamed(row[column]));
    return namesMore && row.line == groups.line + 1 && namedCells(row) * 2 >= row.filledCells() &&
           namedCells(row) > 1 && std::ranges::none_of(row.cells(), isValue);
}

std::optional<Header> namedHeader(GridRows rows, bool oneColumn) {
    std::size_t widestTitle = 0;
    for (std::size_t i = 0; i < std::min(rows.size(), oneColumn ? 2 : mostTitleRows); ++i) {
        const std::size_t filled = rows[i].filledCells();
        const bool afterGap = i > 0 && rows[i].line > rows[i - 1].line + 1;
        const GridRows rest = rows.subspan(i + 1);
        if (filled > 1 && !rest.empty() && std::ranges::none_of(rows[i].cells(), isValue) &&
            namesColumnsOfGroups(rows[i], rest[0]))
            return headerAt(rows, i + 1, true);
        // One name alone, such as 中文 or "key", could be the first word of the list.
        if ((filled > widestTitle || afterGap) && (oneColumn || filled > 1) && isHeader(rows[i].cells()))
            return headerAt(rows, i,
                            namedCells(rows[i]) > 1 || standsOut(rows[i], rest) ||
                                (!isChinese(rows[i]) && !rest.empty() && isChinese(rest[0])));
        widestTitle = std::max(widestTitle, filled);
    }
    return std::nullopt;
}

/// Whether a row is mostly names, and not only those of words, as in 汉语, 漢語 and "Chinese".
bool namesOnlyColumns(const GridRow& row) {
    const auto namesAnother = [](std::string_view cell) {
        return columnNamed(cell).value_or(ColumnRole::Word) != ColumnRole::Word;
    };
    return namedCells(row) * 3 > row.filledCells() * 2 && std::ranges::any_of(row.cells(), namesAnother) &&
           std::ranges::none_of(row.cells(), isValue);
}

} // namespace

Header findHeader(GridRows rows) {
    const auto titles = static_cast<std::size_t>(
        std::ranges::find_if(rows, [](const GridRow& row) { return row.filledCells() > 1; }) - rows.begin());
    const bool oneColumn = titles == rows.size();
    if (const std::optional<Header> header = namedHeader(rows, oneColumn))
        return *header;
    if (oneColumn || titles > mostTitleRows)
        return {};
    const GridRows body = rows.subspan(titles);
    if (standsOut(body[0], body.subspan(1)))
        return headerAt(rows, titles, false);
    // A lone cell may also be a word that has no other fields.
    const auto allHave = [&](std::size_t cells) {
        return body.size() > 1 &&
               std::ranges::all_of(body, [&](const GridRow& row) { return row.filledCells() >= cells; });
    };
    const bool setApart = titles > 0 && body[0].line > rows[titles - 1].line + 1;
    return {(setApart && allHave(2)) || allHave(3) ? titles : 0};
}

GridRows firstTable(GridRows rows) {
    constexpr std::size_t rowsLookedAt = 20;
    const Header header = findHeader(rows);
    for (std::size_t i = std::max<std::size_t>(header.rows, 1); i < rows.size(); ++i) {
        const GridRow& row = rows[i];
        if (row.width < 2 || std::ranges::none_of(row.cells(), namesWords) || !namesOnlyColumns(row))
            continue;
        // 原文 and 译文 may be a pair of words, so the row must differ from the others too.
        const GridRows below = rows.subspan(i + 1, std::min(rows.size() - i - 1, rowsLookedAt));
        const bool isEnglishAmidChinese = !isChinese(row) && isChinese(rows[i - 1]);
        if ((namedCells(row) > 2 && std::ranges::count(row.cells(), ColumnRole::Word, columnNamed) == 1) ||
            isEnglishAmidChinese || std::ranges::equal(row.cells(), header.names) || standsOut(row, below))
            return rows.first(i);
    }
    return rows;
}

} // namespace hansift::formats
