// The tables that HanSift writes as CSV and TSV, with what protects their text taken off again.

#include "app/base/formula_guard.h"
#include "app/io/cells/delimited.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/reading/list_text.h"

namespace hansift::formats {
namespace {

using namespace strings;

/// A spreadsheet may have saved it again, with semicolons.
std::string_view separatorOf(const ListText& list) {
    const std::string_view header = Lines(list.text).next().value_or("");
    const std::size_t first = header.find_first_of("\t,;");
    return first == std::string_view::npos ? "\t" : header.substr(first, 1);
}

/// Without the apostrophe that keeps a spreadsheet from taking it for a formula.
std::string_view unguarded(std::string_view cell) {
    const bool isGuarded = cell.starts_with('\'') && looksLikeFormula(cell.substr(1), false);
    return cell.substr(isGuarded ? 1 : 0);
}

std::string unescaped(std::string_view cell) {
    constexpr std::string_view letters = "tnr\\";
    constexpr std::string_view meanings = "\t\n\r\\";
    std::string text;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        const std::size_t escape = cell[i] == '\\' && i + 1 < cell.size() ? letters.find(cell[i + 1]) : letters.size();
        text += escape < letters.size() ? meanings[escape] : cell[i];
        i += escape < letters.size() ? 1 : 0;
    }
    return std::string(trimmed(text));
}

Fit fit(const ListText& list) {
    std::vector<std::string_view> fields;
    const std::string_view separator = separatorOf(list);
    for (auto header = Lines(list.text).next().value_or(""); !header.empty() && fields.size() < cells::maxColumns;)
        fields.push_back(takeUntil(header, separator));
    return Fit::when(columnsOfExport(fields).has_value(), "its header has HanSift's own fields");
}

void read(const ListText& list, RowCollector& entries) {
    const std::string_view separator = separatorOf(list);
    Grid grid({.mayBeExport = true});
    cells::readDelimited(list.text, separator, list.firstLine, [&](const cells::CellRow& row) {
        if (row.cells.size() == 1 && isComment(row.cells[0]))
            return entries.remark(Remark::Comment, row.line);
        std::vector<std::string> restored;
        restored.reserve(row.cells.size());
        for (const std::string_view cell : row.cells)
            restored.push_back(separator == "\t" ? unescaped(unguarded(cell)) : std::string(unguarded(cell)));
        grid.add(row.line, std::vector<std::string_view>(restored.begin(), restored.end()));
    });
    std::move(grid).read(entries);
}

} // namespace

constexpr ListFormat ownExport{"export", 1, fit, read};

} // namespace hansift::formats
