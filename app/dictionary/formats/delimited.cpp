// TSV and CSV, with any usual separator.

#include "app/dictionary/formats/delimited.h"

#include "app/dictionary/formats/column_names.h"

#include <deque>

namespace hansift::formats {
namespace {

using namespace strings;

class RowScanner {
public:
    RowScanner(std::string_view text, std::string_view separator, u32 firstLine)
        : m_rest(text), m_separator(separator), m_line(firstLine) {}

    bool atEnd() const { return m_rest.empty(); }

    /// Valid until the next call. A blank row has no cells.
    const TableRow& next() {
        m_row.line = m_line++;
        m_row.cells.clear();
        m_unescaped.clear();
        do {
            const std::optional<std::string_view> quoted = takeQuoted();
            const std::string_view cell = trimmed(quoted ? *quoted : takePlain());
            if (m_row.cells.size() < maxColumns)
                m_row.cells.push_back(cell);
        } while (takePrefix(m_rest, m_separator));
        takePrefix(m_rest, "\r");
        takePrefix(m_rest, "\n");
        while (!m_row.cells.empty() && m_row.cells.back().empty())
            m_row.cells.pop_back();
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
    TableRow m_row;
    std::deque<std::string> m_unescaped;
};

/// How the first rows look when they are split at a separator.
struct Fit {
    std::size_t rows = 0;
    std::size_t split = 0;
    std::size_t withValues = 0; ///< Split rows with a cell that is not Chinese, which the halves of a proverb are.
    std::size_t cleanCells = 0; ///< Rows whose Chinese is in a short cell with no other separator in it.
    bool header = false;

    Fit(const Source& source, std::string_view separator) {
        if (source.countLines([&](std::string_view line) { return contains(line, separator); }) == 0)
            return;
        delimitedRows(source.text, separator)([&](const TableRow& row) {
            if (!isComment(row.cells[0]) || row.cells[0] == "#")
                add(row.cells);
            return rows < sampleSize;
        });
    }

    void add(const std::vector<std::string_view>& cells) {
        ++rows;
        if (cells.size() < 2)
            return;
        ++split;
        header = header || (split <= 3 && isHeader(std::vector<std::string>(cells.begin(), cells.end())));
        const auto chinese = std::ranges::find_if(cells, hasHan);
        const bool hasValue =
            std::ranges::any_of(cells, [](std::string_view cell) { return !cell.empty() && !hasHan(cell); });
        withValues += hasValue && (chinese != cells.end() || (isNumber(cells.back()) && !isNumber(cells[0]))) ? 1 : 0;
        cleanCells += chinese == cells.end() || chinese->find_first_of("\t,;|") == std::string_view::npos ? 1 : 0;
    }
};

bool isNamedCsv(const Source& source) {
    return source.extension == "csv" || source.extension == "tsv";
}

/// Excel reads a first line such as "sep=;" as naming the separator.
std::string_view declaredSeparator(std::string_view text) {
    std::string_view first = Lines(text).next().value_or("");
    return takePrefix(first, "sep=") && first.size() == 1 ? first : std::string_view();
}

bool isTsv(const Source& source) {
    if (findSeparator(source) != "\t")
        return false;
    // A few tabs among the spaces of a jieba file are only spaces.
    return source.mostLines([](std::string_view line) { return contains(line, "\t"); }) || !jieba.recognizes(source);
}

bool isCsv(const Source& source) {
    const std::string_view separator = findSeparator(source);
    if (!separator.empty()) // The commas in "词 1,234" are in a number.
        return separator != "\t" &&
               (isNamedCsv(source) || !jieba.recognizes(source) || !source.mostLines([&](std::string_view line) {
                   const std::string_view first = takeUntil(line, separator);
                   return contains(first, " ") && isDigit(first.back());
               }));
    const auto isQuoted = [](std::string_view line) {
        return line.size() > 2 && line.starts_with('"') && line.ends_with('"');
    };
    const auto isPadded = [](std::string_view line) { return line.ends_with(','); };
    return (isNamedCsv(source) && !jieba.recognizes(source)) || source.mostLines(isQuoted) ||
           source.mostLines(isPadded);
}

void readWith(std::string_view separator, const Source& source, Entries& entries) {
    Lines lines(source.text);
    if (!declaredSeparator(source.text).empty())
        lines.next();
    Table table;
    table.forEachRow = delimitedRows(lines.rest(), separator, lines.number() + 1);
    readTable(table, source.requestedColumns, entries);
}

void readCsv(const Source& source, Entries& entries) {
    std::string_view separator = findSeparator(source);
    if (separator.empty()) // One column, perhaps with empty ones after it.
        separator = source.mostLines([](std::string_view line) { return line.ends_with(';'); }) ? ";" : ",";
    readWith(separator, source, entries);
}

} // namespace

std::string_view findSeparator(const Source& source) {
    if (const std::string_view declared = declaredSeparator(source.text); !declared.empty())
        return declared;
    std::string_view best;
    std::size_t bestScore = 0;
    for (const std::string_view separator : {"\t", ",", ";", "|", "，", "；"}) {
        const Fit fit(source, separator);
        // No word holds a tab, but a proverb holds a comma.
        const bool plausible =
            separator == "\t" || fit.header || fit.withValues * 2 >= fit.rows ||
            (isAscii(separator[0]) && (isNamedCsv(source) || (fit.split * 5 >= fit.rows * 4 && fit.rows > 1)));
        const std::size_t score = fit.split + fit.cleanCells + (fit.header ? sampleSize : 0);
        if (plausible && fit.split > 0 && score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

RowReader delimitedRows(std::string_view text, std::string_view separator, u32 firstLine) {
    return [=](const RowVisitor& visit) {
        for (RowScanner scanner(text, separator, firstLine); !scanner.atEnd();)
            if (const TableRow& row = scanner.next(); !row.cells.empty() && !visit(row))
                return;
    };
}

RowReader withCellsChanged(RowReader rows, std::function<std::string(std::string_view)> change) {
    return [rows = std::move(rows), change = std::move(change)](const RowVisitor& visit) {
        std::vector<std::string> cells;
        rows([&](const TableRow& row) {
            cells.clear();
            std::ranges::transform(row.cells, std::back_inserter(cells), std::cref(change));
            return visit({row.line, {cells.begin(), cells.end()}});
        });
    };
}

constexpr Format tsv{"tsv", isTsv, [](const Source& source, Entries& entries) { readWith("\t", source, entries); }};
constexpr Format csv{"csv", isCsv, readCsv};

} // namespace hansift::formats
