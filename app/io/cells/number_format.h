#pragma once

#include <QString>

#include <string>

namespace hansift::cells {

/// The parts of one of Excel's number formats that change what a cell says: dates, times, percentages, rounding and
/// leading zeros. Colours, currencies and the separators of thousands are left out.
class NumberFormat {
public:
    /// The format "General".
    NumberFormat() = default;
    /// Takes a code such as 0.00% or yyyy"年"m"月".
    explicit NumberFormat(QString code);
    /// One of the formats that a workbook names by a number alone.
    static NumberFormat builtIn(int id);

    std::string show(double number, bool datesFrom1904 = false) const;

private:
    bool m_hasDate = false;
    bool m_hasTime = false;
    bool m_isPercentage = false;
    int m_wholeDigits = 0;
    int m_decimals = -1; ///< Negative for as many as the number has.
};

} // namespace hansift::cells
