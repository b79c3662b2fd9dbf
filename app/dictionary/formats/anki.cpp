// Anki's notes in plain text: "#key:value" lines, then a table whose cells may hold HTML.

#include "app/dictionary/formats/delimited.h"
#include "app/dictionary/formats/source.h"
#include "app/text/formats/documents.h"

#include <charconv>

namespace hansift::formats {
namespace {

using namespace strings;

struct Header {
    std::string_view separator;
    bool html = true;
    std::string_view columnNames;
    std::vector<std::optional<Column>> declared;
    std::string_view body;
    u32 lines = 0;

    explicit Header(std::string_view text) : body(text) {
        for (Lines all(text); const auto line = all.next(); body = all.rest(), ++lines)
            if (!take(*line))
                break;
    }

private:
    bool take(std::string_view line) {
        if (!takePrefix(line, "#") || !contains(line, ":"))
            return false;
        const std::string key = asciiLowercase(takeUntil(line, ":"));
        const std::string value = asciiLowercase(trimmed(line));
        if (key == "separator")
            separator = separatorNamed(value, line);
        else if (key == "html")
            html = value.starts_with("true");
        else if (key == "columns")
            columnNames = line;
        else if (key.ends_with(" column"))
            declare(value, key == "deck column" || key == "tags column" ? Column::Category : Column::Ignored);
        else
            return isAmong(key, "tags notetype deck") || key == "if matches";
        return true;
    }

    static std::string_view separatorNamed(std::string_view name, std::string_view written) {
        using Named = std::pair<std::string_view, std::string_view>;
        for (const auto& [known, character] :
             {Named{"comma", ","}, {"semicolon", ";"}, {"space", " "}, {"pipe", "|"}, {"colon", ":"}})
            if (name.starts_with(known))
                return character;
        return written.size() == 1 && isAscii(written[0]) ? written : "\t";
    }

    void declare(std::string_view number, Column role) {
        std::size_t column = 0;
        std::from_chars(number.data(), number.data() + number.size(), column);
        if (column == 0 || column > maxColumns)
            return;
        declared.resize(std::max(declared.size(), column));
        declared[column - 1] = role;
    }
};

bool hasMarkup(std::string_view line) {
    return contains(line, "[sound:") || contains(line, "<br") || contains(line, "<img ") || contains(line, "&nbsp;") ||
           (contains(line, "</") && contains(line, ">"));
}

/// With a line for each paragraph or list item.
std::string plainCell(std::string_view cell, bool html) {
    std::string text;
    while (contains(cell, "[sound:")) {
        text += takeUntil(cell, "[sound:");
        takeUntil(cell, "]");
    }
    text += cell;
    return std::string(trimmed(html && text.find_first_of("<&") != std::string::npos ? htmlText(text) : text));
}

bool recognizes(const Source& source) {
    return Header(source.text).lines > 0 ||
           (source.countLines(hasMarkup) * 10 > source.sample.size() && !findSeparator(source).empty());
}

void read(const Source& source, Entries& entries) {
    Header header(source.text);
    if (header.separator.empty())
        header.separator = findSeparator(Source(header.body));
    if (header.separator.empty())
        header.separator = "\t";
    const RowReader notes = withCellsChanged(delimitedRows(header.body, header.separator, header.lines + 1),
                                             [&](std::string_view cell) { return plainCell(cell, header.html); });
    const auto forEachRow = [&](const RowVisitor& visit) {
        delimitedRows(header.columnNames, header.separator, header.lines)(visit);
        notes(visit);
    };
    readTable({.forEachRow = forEachRow,
               .declared = header.declared,
               .hasHeader = !trimmed(header.columnNames).empty(),
               .mayBeExport = true},
              source.requestedColumns, entries);
}

} // namespace

constexpr Format anki{"anki", recognizes, read};

} // namespace hansift::formats
