#pragma once

#include "app/io/cells/cell_row.h"
#include "app/lexicon/reading/row_collector.h"

#include <memory_resource>

namespace hansift::formats {

struct GridRow {
    const std::string_view* first;
    u32 width;
    u32 line;

    std::span<const std::string_view> cells() const { return {first, width}; }
    /// Empty past the end of the row.
    std::string_view operator[](std::size_t column) const { return column < width ? first[column] : ""; }
    std::size_t filledCells() const {
        return static_cast<std::size_t>(std::ranges::count_if(cells(), &std::string_view::size));
    }
    std::string_view firstFilled() const { return *std::ranges::find_if(cells(), &std::string_view::size); }
};
using GridRows = std::span<const GridRow>;

/// What a format's own syntax says of the rows that it has cut.
struct GridSyntax {
    std::vector<std::optional<ColumnRole>> columns; ///< The roles of the first columns, where they are certain.
    bool hasHeader = false;                         ///< Whether the first row is certainly a header.
    bool hasOnlyEntries = false;                    ///< Whether no row can be a title, a comment, a total or the like.
    bool showsColumns = true;                       ///< Whether the user may see and change the roles.
    bool mayBeExport = false;                       ///< Whether HanSift writes this format.
    bool zeroForcesSplit = false;
    Trust trust = Trust::Guessed;
    std::string category; ///< For rows that have none.
};

/// A list cut into rows of cells. Formats do the cutting; read() alone decides what the rows and columns mean.
class Grid {
public:
    /// Cells that are parts of `text` are not copied, so it must outlive the grid.
    explicit Grid(GridSyntax syntax = {}, std::string_view text = {}) : m_syntax(std::move(syntax)), m_text(text) {}

    /// Takes trimmed cells. A row without a filled one is left out.
    void add(u32 line, std::span<const std::string_view> cells);
    void add(u32 line, std::initializer_list<std::string_view> cells) { add(line, std::span(cells)); }
    /// Adds the rows that a reader of cells gives it.
    cells::RowVisitor collector();

    GridSyntax& syntax() { return m_syntax; }
    GridRows rows() const { return m_rows; }

    /// Passes over comments, titles, headings and totals, gives the columns their roles, and adds the entries.
    void read(RowCollector& entries) &&;

private:
    GridSyntax m_syntax;
    std::string_view m_text;
    std::unique_ptr<std::pmr::monotonic_buffer_resource> m_memory =
        std::make_unique<std::pmr::monotonic_buffer_resource>();
    std::size_t m_bytes = 0;
    std::vector<GridRow> m_rows;
    u32 m_firstLineTooWide = 0;
};

} // namespace hansift::formats
