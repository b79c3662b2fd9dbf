// Anki's notes in plain text: "#key:value" lines, then a table whose cells may hold HTML.

#include "app/documents/formats/extractors.h"
#include "app/io/cells/delimited.h"
#include "app/io/cells/tree.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/reading/list_text.h"
#include "app/syllables/syllables.h"

#include <charconv>

namespace hansift::formats {
namespace {

using namespace strings;

struct Header {
    std::string_view separator;
    bool html = true;
    bool isOwnExport = false;
    std::string_view columnNames;
    std::vector<std::optional<ColumnRole>> declared;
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
        else if (key == "generator")
            isOwnExport = value == "hansift";
        else if (key == "columns")
            columnNames = line;
        else if (key.ends_with(" column"))
            declare(value, key == "deck column" || key == "tags column" ? ColumnRole::Category : ColumnRole::Ignored);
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

    void declare(std::string_view number, ColumnRole role) {
        std::size_t column = 0;
        std::from_chars(number.data(), number.data() + number.size(), column);
        if (column == 0 || column > cells::maxColumns)
            return;
        declared.resize(std::max(declared.size(), column));
        declared[column - 1] = role;
    }
};

bool hasMarkup(std::string_view line) {
    return contains(line, "[sound:") || contains(line, "<img ") || contains(line, "&nbsp;") ||
           (contains(line, "</") && contains(line, ">"));
}

/// What the clozes in "去{{c1::银行::a place}}取钱" hide, which is what the card teaches.
std::string clozesIn(std::string_view cell) {
    std::string hidden;
    while (contains(cell, "{{c")) {
        takeUntil(cell, "{{c");
        std::string_view cloze = takeUntil(cell, "}}");
        takeUntil(cloze, "::");
        hidden.append(hidden.empty() ? "" : cells::valueSeparator).append(trimmed(takeUntil(cloze, "::")));
    }
    return hidden;
}

/// With a line for each paragraph or list item.
std::string plainCell(std::string_view cell, bool html) {
    std::string text;
    while (contains(cell, "[sound:")) {
        text += takeUntil(cell, "[sound:");
        takeUntil(cell, "]");
    }
    text += cell;
    if (html && text.find_first_of("<&") != std::string::npos)
        text = htmlText(text);
    const std::string hidden = clozesIn(text);
    return hasHan(hidden) ? hidden : std::string(trimmed(text));
}

Fit fit(const ListText& list) {
    if (Header(list.text).lines > 0)
        return {1, "it starts with Anki's header lines"};
    if (list.shareWith("{{c1::") > 0.1)
        return {1, "it has clozes"};
    const auto hasBreak = [](std::string_view line) { return contains(line, "<br"); };
    const bool isMarkedUp = list.share(hasMarkup) > 0.1;
    const std::string_view separator = isMarkedUp || list.share(hasBreak) > 0.1 ? findSeparator(list) : "";
    // Anki writes no row of names, so under one a tag alone is text.
    return Fit::when(!separator.empty() && (isMarkedUp || !isHeader(splitAtAny(list.sample[0], {separator}))),
                     "its cells hold HTML");
}

/// The back of a card that HanSift wrote has the reading, if there is one, and then the meaning, on lines of their own.
void readOwnCards(const ListText& cards, RowCollector& entries) {
    Grid grid({.mayBeExport = true});
    grid.add(0, std::vector<std::string_view>{"entry", "pinyin", "gloss", "line"});
    cards.forEachLine([&](std::string_view back, u32 line) {
        if (startsWithHash(back))
            return entries.remark(Remark::Comment, line);
        const std::string front = plainCell(takeUntil(back, "\t"), true);
        std::string_view rest = back;
        const std::string_view reading = isPinyinWithTones(takeUntil(rest, "<br>")) ? takeUntil(back, "<br>") : "";
        const std::string gloss = plainCell(takeUntil(back, "<br>"), true);
        grid.add(line, std::vector<std::string_view>{front, reading, gloss});
    });
    std::move(grid).read(entries);
}

void read(const ListText& list, RowCollector& entries) {
    Header header(list.text);
    if (header.isOwnExport)
        return readOwnCards(ListText(header.body, {}, list.firstLine + header.lines), entries);
    if (header.separator.empty())
        header.separator = findSeparator(ListText(header.body));
    if (header.separator.empty())
        header.separator = "\t";
    Grid grid({.columns = header.declared, .hasHeader = !trimmed(header.columnNames).empty(), .mayBeExport = true},
              list.text);
    cells::readDelimited(header.columnNames, header.separator, header.lines, grid.collector());
    cells::readDelimited(header.body, header.separator, list.firstLine + header.lines, [&](const cells::CellRow& row) {
        std::vector<std::string> fields;
        fields.reserve(row.cells.size());
        for (const std::string_view cell : row.cells)
            fields.push_back(plainCell(cell, header.html));
        grid.add(row.line, std::vector<std::string_view>(fields.begin(), fields.end()));
    });
    std::move(grid).read(entries);
}

} // namespace

constexpr ListFormat anki{"anki", 0.97, fit, read};

} // namespace hansift::formats
