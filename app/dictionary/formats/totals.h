#pragma once

#include "app/dictionary/formats/table.h"

#include <array>

namespace hansift::formats {

/// Tells a table's totals from its words, of which 合计 and "total" may be two. It goes by the numbers alone, since a
/// total would mislead the guess of the columns.
class Totals {
public:
    explicit Totals(const RowReader& rows) : m_rows(rows) {}

    /// Takes each row from the top, and returns whether it is a total or a subtotal.
    bool take(const TableRow& row);

private:
    /// The numbers of one column so far.
    struct Numbers {
        u64 count = 0;
        double last = 0;
        double largest = 0;
        bool countUp = true;
        double sum = 0;
        double sumAtLastTotal = 0;
    };
    /// A point may be decimal or stand between thousands, so each column is summed both ways.
    using Readings = std::array<Numbers, 2>;

    bool isTotal(const TableRow& row);
    bool endsTheNumbers(const TableRow& row);

    const RowReader& m_rows;
    std::vector<Readings> m_columns;
    u64 m_entryCount = 0;
    std::optional<u32> m_lastLineWithNumber;
};

} // namespace hansift::formats
