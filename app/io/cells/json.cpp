#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/io/cells/tree.h"

#include <simdjson.h>

namespace hansift::cells {
namespace {

using namespace strings;
namespace json = simdjson::ondemand;

class JsonReader {
public:
    explicit JsonReader(std::string_view text) : m_padded(text), m_counted(m_padded.data()) {}

    std::string_view text() const { return m_padded; }

    /// Takes parts of text() in their order.
    Node read(std::string_view part) {
        moveTo(part.data());
        try {
            json::document document =
                m_parser.iterate(part.data(), part.size(), part.size() + simdjson::SIMDJSON_PADDING);
            if (document.is_scalar())
                return {.line = m_line, .text = std::string(std::string_view(document.get_string()))};
            Node root = nodeOf(document.get_value(), 0);
            if (const char* rest = nullptr; document.current_location().get(rest) == simdjson::SUCCESS) {
                moveTo(rest);
                throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
            }
            return root;
        } catch (const simdjson::simdjson_error&) {
            throw damaged(Files::tr("it is not valid JSON, at or after line %1").arg(m_line));
        }
    }

private:
    void moveTo(const char* position) {
        if (position > m_counted)
            m_line += static_cast<u32>(std::count(std::exchange(m_counted, position), position, '\n'));
    }

    Node nodeOf(json::value value, std::size_t depth) {
        checkTreeSize(++m_values, depth);
        const std::string_view token = value.raw_json_token();
        moveTo(token.data());
        Node node{.line = m_line};
        switch (value.type()) {
        case json::json_type::array:
            node.kind = Node::Kind::Array;
            for (auto element : value.get_array())
                node.children.push_back(nodeOf(element.value(), depth + 1));
            break;
        case json::json_type::object:
            node.kind = Node::Kind::Object;
            for (auto field : value.get_object()) {
                const std::string_view key = field.unescaped_key();
                node.children.emplace_back(nodeOf(field.value(), depth + 1)).key = key;
            }
            break;
        case json::json_type::string:
            node.text = std::string_view(value.get_string());
            break;
        case json::json_type::null:
            break;
        default:
            node.text = trimmed(token);
        }
        return node;
    }

    simdjson::padded_string m_padded;
    json::parser m_parser;
    const char* m_counted; ///< The line ends before this have been counted.
    u32 m_line = 1;
    std::size_t m_values = 0;
};

/// In one document, a value at the end of the first line would be followed by a comma or a closing bracket.
bool isJsonLines(std::string_view text) {
    const std::string_view first = trimmed(takeUntil(text, "\n"));
    const std::string_view next = trimmed(text);
    return !first.empty() && !next.empty() && contains("}]\"", first.substr(first.size() - 1)) &&
           contains("{[\"", next.substr(0, 1));
}

} // namespace

Node parseJson(std::string_view text) {
    JsonReader reader(text);
    const std::string_view content = trimmed(reader.text());
    if (!isJsonLines(content))
        return reader.read(content);
    Node all{.kind = Node::Kind::Array, .line = 1};
    for (Lines lines(content); const auto line = lines.next();)
        if (const std::string_view value = trimmed(*line); !value.empty())
            all.children.push_back(reader.read(value));
    return all;
}

} // namespace hansift::cells
