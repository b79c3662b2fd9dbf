#include "app/base/formula_guard.h"
#include "app/output/escapes.h"
#include "app/output/writers/writers.h"

#include <utility>

namespace hansift {
namespace {

/// All that tells one format from another.
struct Syntax {
    std::string header;
    bool hasFieldRow = false;
    std::vector<std::string> beforeCell; ///< By column.
    std::string rowEnd = "\n";
    std::string (*footer)(const QStringList& unread) = nullptr;

    Escapes escapes;
    enum class Quotes { Never, WhereEscaped, Always } quotes = Quotes::Never;
    std::string_view noValue;
    /// An apostrophe goes before text that a spreadsheet would take for a formula.
    bool guardsFormulas = false;
};

std::vector<std::string> separated(const FieldNames& fields, const char* first, const char* others) {
    std::vector<std::string> before(fields.size(), others);
    before.front() = first;
    return before;
}

Syntax tsv(const FieldNames& fields, bool isFile) {
    Syntax syntax{.hasFieldRow = true, .beforeCell = separated(fields, "", "\t"), .escapes = Escapes::backslashes()};
    syntax.guardsFormulas = isFile;
    return syntax;
}

Syntax csv(const FieldNames& fields, bool isFile) {
    return {.header = isFile ? "\uFEFF" : "", // Without it, Excel reads the file in the system's code page.
            .hasFieldRow = true,
            .beforeCell = separated(fields, "", ","),
            .rowEnd = isFile ? "\r\n" : "\n",
            .escapes = Escapes()
                           .with('"', "\"\"")
                           .with(',', ",")
                           .with(';', ";")
                           .with('\t', "\t")
                           .with('\n', "\n")
                           .with('\r', "\r"),
            .quotes = Syntax::Quotes::WhereEscaped,
            .guardsFormulas = true};
}

Syntax jsonl(const FieldNames& fields) {
    Syntax syntax{.rowEnd = "}\n", .quotes = Syntax::Quotes::Always, .noValue = "null"};
    for (char control = 0; control < ' '; ++control)
        syntax.escapes.with(control, QString::asprintf("\\u%04x", control).toStdString());
    syntax.escapes.with('\n', "\\n").with('"', "\\\"").with('\\', "\\\\");
    for (const std::string& field : fields) {
        std::string& key = syntax.beforeCell.emplace_back(syntax.beforeCell.empty() ? "{\"" : ",\"");
        syntax.escapes.append(field, key);
        key += "\":";
    }
    return syntax;
}

Syntax html(const FieldNames& fields) {
    Syntax syntax{.header = htmlPageStart("HanSift") + "<table>\n<tr>",
                  .beforeCell = separated(fields, "<tr><td>", "</td><td>"),
                  .rowEnd = "</td></tr>\n",
                  .footer = [](const QStringList& unread) { return "</table>\n" + htmlPageEnd(unread); },
                  .escapes = Escapes::html()};
    for (const std::string& field : fields) {
        syntax.escapes.append(field, syntax.header += "<th>");
        syntax.header += "</th>";
    }
    syntax.header += "</tr>\n";
    return syntax;
}

class TextWriter final : public TableWriter {
public:
    TextWriter(Syntax syntax, const FieldNames& fields, Destination& destination)
        : m_syntax(std::move(syntax)), m_destination(destination), m_header(m_syntax.header) {
        if (m_syntax.hasFieldRow)
            encode(std::vector<Cell>(fields.begin(), fields.end()), m_header, 0);
    }

    void encode(std::span<const Cell> cells, std::string& rows, std::size_t column) const override {
        for (const Cell& cell : cells) {
            appendShort(m_syntax.beforeCell[column++], rows);
            if (const auto* text = std::get_if<std::string_view>(&cell))
                appendText(*text, rows);
            else
                appendValue(cell, rows);
        }
        if (column == m_syntax.beforeCell.size())
            appendShort(m_syntax.rowEnd, rows);
    }

    /// The header waits for the first rows, so that a job that fails at once prints nothing.
    void write(std::string_view rows) override {
        m_destination.write(std::exchange(m_header, {}));
        m_destination.write(rows);
    }

private:
    void end(const QStringList& unread) override {
        if (m_syntax.footer)
            m_destination.write(m_syntax.footer(unread));
    }

    static void appendShort(const std::string& text, std::string& to) { text.size() == 1 ? to += text[0] : to += text; }

    void appendText(std::string_view text, std::string& to) const {
        if (text.empty()) {
            to += m_syntax.noValue;
            return;
        }
        const bool isQuoted = m_syntax.quotes == Syntax::Quotes::Always ||
                              (m_syntax.quotes == Syntax::Quotes::WhereEscaped && m_syntax.escapes.applyTo(text));
        if (isQuoted)
            to += '"';
        if (m_syntax.guardsFormulas && looksLikeFormula(text, isQuoted))
            to += '\'';
        m_syntax.escapes.append(text, to);
        if (isQuoted)
            to += '"';
    }

    Syntax m_syntax;
    Destination& m_destination;
    std::string m_header;
};

} // namespace

std::unique_ptr<TableWriter> makeTextWriter(OutputFormat format, const FieldNames& fields, Destination& destination) {
    const auto syntax = [&] {
        switch (format) {
        case OutputFormat::Csv:
            return csv(fields, destination.isFile());
        case OutputFormat::Jsonl:
            return jsonl(fields);
        case OutputFormat::Html:
            return html(fields);
        default:
            return tsv(fields, destination.isFile());
        }
    };
    return std::make_unique<TextWriter>(syntax(), fields, destination);
}

} // namespace hansift
