#include "app/dictionary/formats/totals.h"

#include "app/text/strings.h"

#include <charconv>
#include <cmath>

namespace hansift::formats {
namespace {

using namespace strings;

/// A sum up to this may be a level or a lesson by chance.
constexpr double smallSum = 9;

bool isNumeric(std::string_view cell) {
    return !cell.empty() && isDigit(cell[0]);
}

/// The number that a cell starts with: as a decimal, and without any points and commas.
std::array<double, 2> numbersOf(std::string_view cell) {
    std::array<double, 2> numbers{};
    std::from_chars(cell.data(), cell.data() + cell.size(), numbers[0]);
    for (const char c : cell.substr(0, cell.find_first_not_of("0123456789., ")))
        numbers[1] = isDigit(c) ? numbers[1] * 10 + (c - '0') : numbers[1];
    return numbers;
}

constexpr std::string_view grandLabels = "total grandtotal 合计 合計 总计 總計";
constexpr std::string_view otherLabels = "totals subtotal sum 小计 小計 共计 共計 总数 總數";

bool says(const TableRow& row, std::string_view labels) {
    constexpr std::size_t longestLabel = 24;
    return std::ranges::any_of(row.cells, [labels](std::string_view cell) {
        cell = cell.substr(0, std::min(cell.find(':'), cell.find("：")));
        return cell.size() <= longestLabel && isAmong(asciiLowercase(replaced(cell, " ", {})), labels);
    });
}

bool saysTotal(const TableRow& row) {
    return says(row, grandLabels) || says(row, otherLabels);
}

} // namespace

bool Totals::take(const TableRow& row) {
    m_columns.resize(std::max(m_columns.size(), row.cells.size()));
    if (isTotal(row)) {
        for (Readings& column : m_columns)
            for (Numbers& numbers : column)
                numbers.sumAtLastTotal = numbers.sum;
        return true;
    }
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (!isNumeric(row.cells[i]))
            continue;
        for (std::size_t reading = 0; const double number : numbersOf(row.cells[i])) {
            Numbers& above = m_columns[i][reading++];
            above.countUp = above.count++ == 0 || (above.countUp && number == above.last + 1);
            above.last = number;
            above.largest = std::max(above.largest, number);
            above.sum += number;
        }
    }
    ++m_entryCount;
    return false;
}

bool Totals::isTotal(const TableRow& row) {
    bool hasLargeSum = false;
    bool hasSmallSum = false; // Or, under levels or words, a count of the rows.
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (!isNumeric(row.cells[i]))
            continue;
        for (std::size_t reading = 0; const double number : numbersOf(row.cells[i])) {
            const Numbers& above = m_columns[i][reading++];
            if (number == 0 || (above.count != 0 && above.countUp && number == above.last + 1))
                continue;
            const auto equals = [number](double sum) { return std::abs(number - sum) < 1e-6; };
            const bool sums = equals(above.sum) || equals(above.sum - above.sumAtLastTotal);
            const bool counts = number > above.largest && above.largest <= smallSum &&
                                (above.count == 0 || equals(static_cast<double>(above.count)));
            hasLargeSum = hasLargeSum || (sums && number > smallSum);
            hasSmallSum = hasSmallSum || sums || (counts && number <= static_cast<double>(m_entryCount));
        }
    }
    if (hasLargeSum || hasSmallSum)
        return saysTotal(row) && (hasLargeSum || (m_entryCount >= 2 && endsTheNumbers(row)));
    // A formula that was never calculated leaves the label alone, under rows that all have a number.
    const auto isFull = [this](const Readings& above) {
        return above[0].count > 1 && above[0].count + 1 >= m_entryCount;
    };
    return std::ranges::count_if(row.cells, &std::string_view::size) == 1 && std::ranges::any_of(m_columns, isFull) &&
           says(row, grandLabels) && endsTheNumbers(row);
}

/// Whether only totals have numbers from here on.
bool Totals::endsTheNumbers(const TableRow& row) {
    if (!m_lastLineWithNumber) {
        m_lastLineWithNumber = 0;
        m_rows([this](const TableRow& any) {
            if (std::ranges::any_of(any.cells, isNumeric) && !saysTotal(any))
                m_lastLineWithNumber = any.line;
            return true;
        });
    }
    return row.line >= m_lastLineWithNumber;
}

} // namespace hansift::formats
