#include "app/base/strings.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/outline.h"

#include <charconv>
#include <cmath>

namespace hansift::formats {
namespace {

using namespace strings;

constexpr std::string_view grandLabels = "total grandtotal 合计 合計 总计 總計";
constexpr std::string_view allLabels =
    "total grandtotal 合计 合計 总计 總計 totals subtotal sum 小计 小計 共计 共計 总数 總數";
/// A sum up to this may be a level or a lesson by chance.
constexpr double smallSum = 9;

bool says(const GridRow& row, std::string_view labels) {
    constexpr std::size_t longestLabel = 24;
    return std::ranges::any_of(row.cells(), [labels](std::string_view cell) {
        if (cell.empty() || cell.size() > longestLabel || isDigit(cell[0]) ||
            (!isAscii(cell[0]) && !contains(labels, cell.substr(0, 3))))
            return false;
        cell = cell.substr(0, std::min(cell.find(':'), cell.find("：")));
        return isAmong(asciiLowercase(replaced(cell, " ", {})), labels);
    });
}

/// The number that a cell starts with, or 0. A point may be decimal or stand between thousands.
double numberOf(std::string_view cell, bool pointsGroup) {
    const double sign = takePrefix(cell, "-") ? -1 : 1;
    std::string digits(cell.substr(0, cell.find_first_not_of("0123456789., ")));
    std::erase_if(digits, [=](char c) { return !isDigit(c) && (pointsGroup || c != '.'); });
    double number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return sign * number;
}

/// Marks the labelled rows whose number in a column is the sum of those above, or at the end their count.
void markTotals(GridRows rows, std::size_t column, bool pointsGroup, std::size_t closingRow,
                std::vector<bool>& isTotal) {
    double sum = 0;
    double subtotal = 0;
    double last = 0;
    double largest = 0;
    double count = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double number = numberOf(rows[i][column], pointsGroup);
        const auto equals = [number](double other) { return std::abs(number - other) < 1e-6; };
        const bool isRowNumber = count > 0 && last == count && number == count + 1;
        const bool sums = equals(sum) || equals(subtotal);
        const bool counts = number > largest && (count == 0 ? number <= static_cast<double>(i) : equals(count));
        const bool fits =
            (sums && std::abs(number) > smallSum) || (i >= closingRow && (sums || (counts && largest <= smallSum)));
        if (number != 0 && !isRowNumber && fits && says(rows[i], allLabels)) {
            isTotal[i] = true;
            subtotal = 0;
        } else if (number != 0) {
            sum += number;
            subtotal += number;
            last = number;
            largest = std::max(largest, number);
            ++count;
        }
    }
}

} // namespace

std::vector<GridRow> withoutTotals(GridRows rows, RowCollector& entries) {
    const auto hasNumber = [](const GridRow& row) {
        return std::ranges::any_of(row.cells(), [](std::string_view cell) {
            takePrefix(cell, "-");
            return !cell.empty() && isDigit(cell[0]);
        });
    };
    std::size_t width = 0;
    for (const GridRow& row : rows)
        width = says(row, allLabels) ? std::max<std::size_t>(width, row.width) : width;
    if (width == 0)
        return {rows.begin(), rows.end()};

    // From this row on, only labelled rows have numbers.
    std::size_t closingRow = rows.size();
    while (closingRow > 2 && (says(rows[closingRow - 1], allLabels) || !hasNumber(rows[closingRow - 1])))
        --closingRow;
    std::vector<bool> isTotal(rows.size());
    for (std::size_t column = 0; column < width; ++column)
        for (const bool pointsGroup : {false, true})
            markTotals(rows, column, pointsGroup, closingRow, isTotal);

    // A formula that was never calculated leaves the label alone, under rows that all have a number.
    const bool allHaveNumbers = std::ranges::all_of(rows.first(closingRow).subspan(1), hasNumber);
    std::vector<GridRow> kept;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (isTotal[i] ||
            (i >= closingRow && allHaveNumbers && rows[i].filledCells() == 1 && says(rows[i], grandLabels)))
            entries.remark(Remark::Total, rows[i].line);
        else
            kept.push_back(rows[i]);
    }
    return kept;
}

} // namespace hansift::formats
