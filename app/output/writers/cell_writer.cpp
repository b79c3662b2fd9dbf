#include "app/output/writers/writers.h"

#include <cstring>

namespace hansift {

static_assert(std::is_trivially_copyable_v<Cell>);

void CellWriter::encode(std::span<const Cell> cells, std::string& rows, std::size_t) const {
    for (const Cell& cell : cells) {
        rows.append(reinterpret_cast<const char*>(&cell), sizeof cell);
        if (const auto* text = std::get_if<std::string_view>(&cell))
            rows += *text;
    }
}

void CellWriter::write(std::string_view rows) {
    while (!rows.empty()) {
        for (Cell& cell : m_cells) {
            std::memcpy(static_cast<void*>(&cell), rows.data(), sizeof cell);
            rows.remove_prefix(sizeof cell);
            if (auto* text = std::get_if<std::string_view>(&cell)) {
                *text = rows.substr(0, text->size());
                rows.remove_prefix(text->size());
            }
        }
        writeRow(m_cells);
    }
}

} // namespace hansift
