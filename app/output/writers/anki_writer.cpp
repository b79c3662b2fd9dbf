// Cards for Anki's File → Import. Anki matches the names of a #columns line to the fields of the note type, which it
// translates, and takes the first column that is left over for the tags. Two columns without names become the front and
// the back in every language. Anki passes over the #generator line, by which the cards read back as a list.

#include "app/output/escapes.h"
#include "app/output/writers/writers.h"

#include <algorithm>

namespace hansift {
namespace {

std::vector<std::size_t> placesOf(std::initializer_list<std::string_view> names, const FieldNames& fields) {
    std::vector<std::size_t> places;
    for (const std::string_view name : names)
        if (const auto field = std::ranges::find(fields, name); field != fields.end())
            places.push_back(field - fields.begin());
    return places;
}

class AnkiWriter final : public CellWriter {
public:
    AnkiWriter(const FieldNames& fields, Destination& destination)
        : CellWriter(fields.size()), m_destination(destination),
          m_back(placesOf({"pinyin", "replacement", "gloss", "sentence"}, fields)),
          m_context(placesOf({"left", "text", "right"}, fields)) {
        // Anki takes a line that starts with # for a comment, and [sound:...] for a file.
        m_escapes.with('\t', "&#9;").with('\n', "<br>").with('\r', "").with('#', "&#35;").with('[', "&#91;");
        if (const auto words = placesOf({"entry", "text"}, fields); !words.empty())
            m_front = words.front();
        if (m_context.size() < 3)
            m_context.clear();
        for (std::size_t field = 0, chosen = m_back.size(); chosen == 0 && field < fields.size(); ++field)
            if (field != m_front)
                m_back.push_back(field);
    }

private:
    void append(const Cell& cell, std::string& to) const {
        if (const auto* text = std::get_if<std::string_view>(&cell))
            m_escapes.append(*text, to);
        else
            appendValue(cell, to);
    }

    void writeRow(std::span<const Cell> cells) override {
        std::string back;
        const auto startLine = [&back] { back += back.empty() ? "" : "<br>"; };
        for (const std::size_t field : m_back) {
            if (cells[field] != Cell()) {
                startLine();
                append(cells[field], back);
            }
        }
        if (!m_context.empty())
            startLine();
        for (const std::size_t field : m_context)
            append(cells[field], back);
        append(cells[m_front], m_cards);
        m_cards += '\t' + back + '\n';
        if (m_cards.size() >= 64 << 10) {
            m_destination.write(m_cards);
            m_cards.clear();
        }
    }

    void end(const QStringList& unread) override {
        for (const QString& message : unread)
            m_cards += "# " + message.simplified().toStdString() + '\n';
        m_destination.write(m_cards);
    }

    Destination& m_destination;
    Escapes m_escapes = Escapes::html();
    std::size_t m_front = 0;
    std::vector<std::size_t> m_back;
    std::vector<std::size_t> m_context; ///< The text around a match, which makes one line.
    std::string m_cards = "#separator:tab\n#html:true\n#generator:HanSift\n";
};

} // namespace

std::unique_ptr<TableWriter> makeAnkiWriter(const FieldNames& fields, Destination& destination) {
    return std::make_unique<AnkiWriter>(fields, destination);
}

} // namespace hansift
