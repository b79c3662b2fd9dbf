#pragma once

#include "app/output/encoded_cell_cache.h"
#include "app/output/table_writer.h"

namespace hansift {

/// Encodes one row of a table onto the end of `rows`, from left to right.
class RowEncoder {
public:
    RowEncoder(const TableWriter& writer, std::string& rows) : m_writer(writer), m_rows(rows) {}

    void add(std::initializer_list<Cell> cells) {
        m_writer.encode(cells, m_rows, m_column);
        m_column += cells.size();
    }

    /// For a cell that is the same from row to row. `encoded` is empty at first, and again when the cell changes.
    void addRepeated(const Cell& cell, std::string& encoded) {
        if (encoded.empty())
            m_writer.encode({&cell, 1}, encoded, m_column);
        m_rows += encoded;
        ++m_column;
    }

    /// For so many `cells` that depend on an entry alone. `addCells` adds them, unless `memo` has them already.
    void addRemembered(const EncodedCellCache& memo, EntryId entry, std::string_view spelling,
                       std::u32string_view reading, std::size_t cells, const auto& addCells) {
        const std::size_t end = m_column + cells;
        memo.append(entry, spelling, reading, m_rows, addCells);
        m_column = end;
    }

private:
    const TableWriter& m_writer;
    std::string& m_rows;
    std::size_t m_column = 0;
};

} // namespace hansift
