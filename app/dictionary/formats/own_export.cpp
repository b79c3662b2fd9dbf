// The tables that HanSift writes as CSV and TSV, with what protects their text taken off again.

#include "app/dictionary/formats/column_names.h"
#include "app/dictionary/formats/delimited.h"
#include "app/text/spreadsheets.h"

namespace hansift::formats {
namespace {

using namespace strings;

/// A spreadsheet may have saved it again, with semicolons.
std::string_view separatorOf(const Source& source) {
    const std::string_view header = Lines(source.text).next().value_or("");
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

bool recognizes(const Source& source) {
    std::vector<std::string_view> fields;
    const std::string_view separator = separatorOf(source);
    for (auto header = Lines(source.text).next().value_or(""); !header.empty() && fields.size() < maxColumns;)
        fields.push_back(takeUntil(header, separator));
    return columnsOfExport(fields).has_value();
}

void read(const Source& source, Entries& entries) {
    const std::string_view separator = separatorOf(source);
    const bool tabs = separator == "\t";
    const RowReader rows = delimitedRows(source.text, separator);
    const auto restore = [tabs](std::string_view cell) {
        return tabs ? unescaped(unguarded(cell)) : std::string(unguarded(cell));
    };
    readTable({.forEachRow = withCellsChanged(rows, restore), .mayBeExport = true}, source.requestedColumns, entries);
}

} // namespace

constexpr Format ownExport{"export", recognizes, read};

} // namespace hansift::formats
