#include "app/dictionary/formats/totals.h"

#include "app/text/strings.h"

namespace hansift::formats {
namespace {

using namespace strings;

constexpr u64 highestLevel = 9;

/// The number that a cell starts with, without its points and commas: sums come out right whichever those mean.
std::optional<u64> digitsOf(std::string_view cell) {
    if (cell.empty() || !isDigit(cell[0]))
        return std::nullopt;
    u64 number = 0;
    for (const char c : cell) {
        if (isDigit(c))
            number = number * 10 + static_cast<u64>(c - '0');
        else if (c != '.' && c != ',' && c != ' ')
            break;
    }
    return number;
}

bool saysTotal(std::string_view cell) {
    const std::string label =
        asciiLowercase(replaced(cell.substr(0, std::min(cell.find(':'), cell.find("："))), " ", {}));
    return isAmong(label, "total totals subtotal grandtotal sum 合计 合計 总计 總計 小计 小計 共计 共計 总数 總數");
}

} // namespace

bool Totals::take(const TableRow& row) {
    m_columns.resize(std::max(m_columns.size(), row.cells.size()));
    if (isTotal(row)) {
        for (Numbers& column : m_columns)
            column.sumAtLastTotal = column.sum;
        return true;
    }
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (const std::optional<u64> number = digitsOf(row.cells[i])) {
            Numbers& column = m_columns[i];
            if (column.count++ == 0)
                column.firstRow = m_rows;
            column.largest = std::max(column.largest, *number);
            column.sum += *number;
        }
    }
    ++m_rows;
    return false;
}

bool Totals::isTotal(const TableRow& row) const {
    std::string_view label;
    bool hasNumber = false;
    bool hasLargeSum = false; // Which is no coincidence, whatever else the row holds.
    bool allFit = m_rows >= 2;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const Numbers& above = m_columns[i];
        if (const std::optional<u64> number = digitsOf(row.cells[i])) {
            const bool sums = *number > 0 && (number == above.sum || number == above.sum - above.sumAtLastTotal);
            // Under levels or words, a total counts the rows.
            const bool counts =
                above.largest <= highestLevel && (above.count == 0 || number == above.count || number > highestLevel);
            hasNumber = true;
            hasLargeSum = hasLargeSum || (sums && number > highestLevel);
            allFit = allFit && (sums || counts);
        } else if (label.empty()) {
            label = row.cells[i];
        } else {
            allFit = allFit && row.cells[i].empty();
        }
    }
    // A formula that was never calculated leaves the label alone, under rows that all have a number.
    const auto isFull = [this](const Numbers& above) {
        return above.count > 1 && above.count == m_rows - above.firstRow;
    };
    return (hasLargeSum || (allFit && (hasNumber || std::ranges::any_of(m_columns, isFull)))) && saysTotal(label);
}

} // namespace hansift::formats
