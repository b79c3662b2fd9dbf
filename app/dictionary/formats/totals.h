#pragma once

#include "app/dictionary/formats/table.h"

namespace hansift::formats {

/// Tells a table's totals from its words, of which 合计 and "total" may be two. It goes by the numbers alone, since a
/// total would mislead the guess of the columns.
class Totals {
public:
    /// Takes each row from the top, and returns whether it is a total or a subtotal.
    bool take(const TableRow& row);

private:
    /// The numbers of one column so far.
    struct Numbers {
        u64 count = 0;
        u64 firstRow = 0;
        u64 largest = 0;
        u64 sum = 0;
        u64 sumAtLastTotal = 0;
    };

    bool isTotal(const TableRow& row) const;

    std::vector<Numbers> m_columns;
    u64 m_rows = 0;
};

} // namespace hansift::formats
