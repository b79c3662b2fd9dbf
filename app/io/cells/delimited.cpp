#include "app/io/cells/delimited.h"

#include "app/base/strings.h"

#include <deque>

namespace hansift::cells {
namespace {

using namespace strings;

class RowScanner {
public:
    RowScanner(std::string_view text, std::string_view separator, u32 firstLine)
        : m_rest(text), m_separator(separator), m_line(firstLine) {}

    bool atEnd() const { return m_rest.empty(); }

    /// Valid until the next call. A blank row has no cells.
    const CellRow& next() {
        m_row.start(m_line++);
        m_unescaped.clear();
        std::size_t column = 0;
        do {
            const std::optional<std::string_view> quoted = takeQuoted();
            m_row.set(column++, quoted ? *quoted : takePlain());
        } while (takePrefix(m_rest, m_separator));
        takePrefix(m_rest, "\r");
        takePrefix(m_rest, "\n");
        return m_row;
    }

private:
    bool endsCell(std::size_t index) const {
        if (index == m_rest.size())
            return true;
        const char c = m_rest[index];
        return c == '\n' || c == '\r' || (c == m_separator[0] && m_rest.substr(index).starts_with(m_separator));
    }

    std::size_t afterSpaces(std::size_t index) const {
        while (!endsCell(index) && m_rest[index] == ' ')
            ++index;
        return index;
    }

    std::string_view takePlain() {
        std::size_t end = 0;
        while (!endsCell(end))
            ++end;
        const std::string_view cell = m_rest.substr(0, end);
        m_rest.remove_prefix(end);
        return cell;
    }

    std::optional<std::string_view> takeQuoted() {
        const std::size_t open = afterSpaces(0);
        if (!m_rest.substr(open).starts_with('"'))
            return std::nullopt;
        std::size_t close = m_rest.find('"', open + 1);
        while (close != std::string_view::npos && m_rest.substr(close).starts_with("\"\""))
            close = m_rest.find('"', close + 2);
        if (close == std::string_view::npos || !endsCell(afterSpaces(close + 1)))
            return std::nullopt;
        const std::string_view cell = m_rest.substr(open + 1, close - open - 1);
        // Few programs quote between tabs, so marks that would swallow other rows belong to their words.
        if (m_separator == "\t" && contains(cell, "\t") && (cell[0] == '\t' || countLineEnds(cell) > 0))
            return std::nullopt;
        m_line += countLineEnds(cell);
        m_rest.remove_prefix(afterSpaces(close + 1));
        return contains(cell, "\"") ? m_unescaped.emplace_back(replaced(cell, "\"\"", "\"")) : cell;
    }

    static u32 countLineEnds(std::string_view text) {
        Lines lines(text);
        while (lines.next()) {
        }
        return lines.number() - (text.empty() || text.ends_with('\n') || text.ends_with('\r') ? 0 : 1);
    }

    std::string_view m_rest;
    std::string_view m_separator;
    u32 m_line;
    CellRow m_row;
    std::deque<std::string> m_unescaped;
};

} // namespace

void readDelimited(std::string_view text, std::string_view separator, u32 firstLine, const RowVisitor& visit) {
    for (RowScanner scanner(text, separator, firstLine); !scanner.atEnd();)
        if (const CellRow& row = scanner.next(); !row.cells.empty())
            visit(row);
}

} // namespace hansift::cells
