#include "app/output/escapes.h"
#include "app/output/writers/writers.h"
#include "core/host_text.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace hansift {
namespace {

u32 columnsOf(char32_t character) {
    const auto codePoint = static_cast<UChar32>(character);
    if (U_GET_GC_MASK(codePoint) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK))
        return 0;
    const int width = u_getIntPropertyValue(codePoint, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

/// A cell as a terminal shows it.
struct Shown {
    std::string text;
    u32 width = 0;
    bool isNumber = false;
};

Shown show(const Cell& cell) {
    const auto* text = std::get_if<std::string_view>(&cell);
    Shown shown{.isNumber = !text};
    if (!text) {
        appendValue(cell, shown.text);
        shown.width = static_cast<u32>(shown.text.size());
        return shown;
    }
    std::u32string characters;
    forEachCodePoint(*text, [&](char32_t character) {
        // A control character could break the row, or give the terminal orders.
        characters += u_charType(static_cast<UChar32>(character)) == U_CONTROL_CHAR ? U' ' : character;
        shown.width += columnsOf(characters.back());
    });
    shown.text = QString::fromStdU32String(characters).toStdString();
    return shown;
}

/// Aligned columns. Their widths come from the first rows, so that a long table needs no memory.
class TerminalWriter final : public CellWriter {
public:
    TerminalWriter(FieldNames fields, Destination& destination)
        : CellWriter(fields.size()), m_destination(destination), m_columns(fields.size()) {
        writeRow(std::vector<Cell>(fields.begin(), fields.end()));
    }

private:
    static constexpr std::size_t rowsMeasured = 1000;
    static constexpr std::size_t cellsMeasured = 100'000;
    /// One long gloss shouldn't push all rows apart.
    static constexpr u32 widestColumn = 48;

    struct Column {
        u32 width = 0;
        bool isNumeric = false;
    };

    void writeRow(std::span<const Cell> cells) override {
        auto& row = m_rows.emplace_back();
        for (Column& column : m_columns) {
            const Shown& shown = row.emplace_back(show(cells[row.size()]));
            if (m_isMeasuring)
                column = {std::clamp(shown.width, column.width, widestColumn), column.isNumeric || shown.isNumber};
        }
        if (m_rows.size() == rowsMeasured || m_rows.size() * m_columns.size() >= cellsMeasured)
            flush();
    }

    void end(const QStringList&) override { flush(); }

    void flush() {
        m_isMeasuring = false;
        std::string lines;
        for (const auto& row : m_rows) {
            for (std::size_t index = 0; index < row.size(); ++index) {
                const auto& [width, isNumeric] = m_columns[index];
                const std::size_t padding = width - std::min(width, row[index].width);
                lines.append(isNumeric ? padding : 0, ' ')
                    .append(row[index].text)
                    .append(isNumeric ? 2 : padding + 2, ' ');
            }
            lines.erase(lines.find_last_not_of(' ') + 1) += '\n';
        }
        m_rows.clear();
        m_destination.write(lines);
    }

    Destination& m_destination;
    std::vector<Column> m_columns;
    std::vector<std::vector<Shown>> m_rows;
    bool m_isMeasuring = true;
};

} // namespace

std::unique_ptr<TableWriter> makeTerminalWriter(FieldNames fields, Destination& destination) {
    return std::make_unique<TerminalWriter>(std::move(fields), destination);
}

} // namespace hansift
