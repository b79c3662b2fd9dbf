#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/io/cells/tree.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>
#include <utility>

namespace hansift::cells {
namespace {

/// Listens to the parser, since yaml-cpp's own tree takes several times the memory, and its aliases can form loops.
class TreeBuilder final : public YAML::EventHandler {
public:
    Node finish() && {
        Node& documents = m_open.front().node;
        return std::move(documents.children.size() == 1 ? documents.children.front() : documents);
    }

    /// After a stray comma, yaml-cpp would start empty documents at one place for ever.
    void OnDocumentStart(const YAML::Mark& mark) override {
        if (std::exchange(m_documentStart, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, {});
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override { add({.line = lineOf(mark)}); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override { add({.line = lineOf(mark)}); }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t, const std::string& text) override {
        // yaml-cpp writes the escapes of a few characters, such as \_, as one byte.
        add({.line = lineOf(mark), .text = strings::isValidUtf8(text) ? text : strings::toQString(text).toStdString()});
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        open(Node::Kind::Array, mark);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
        open(Node::Kind::Object, mark);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        Node node;
        std::optional<Node> key; ///< In an object, the key that waits for its value.
    };

    static u32 lineOf(const YAML::Mark& mark) { return static_cast<u32>(mark.line + 1); }

    void open(Node::Kind kind, const YAML::Mark& mark) {
        checkTreeSize(m_values, m_open.size());
        m_open.push_back({{.kind = kind, .line = lineOf(mark)}});
    }

    void close() {
        Node node = std::move(m_open.back().node);
        m_open.pop_back();
        add(std::move(node));
    }

    void add(Node node) {
        checkTreeSize(++m_values, 0);
        auto& [parent, key] = m_open.back();
        if (parent.isObject() && !key) {
            key = std::move(node);
            return;
        }
        if (key) {
            node.key = std::move(key->text);
            node.line = key->line;
            key.reset();
        }
        parent.children.push_back(std::move(node));
    }

    std::vector<OpenNode> m_open{{{.kind = Node::Kind::Array}}};
    std::size_t m_values = 0;
    int m_documentStart = -1;
};

} // namespace

Node parseYaml(std::string_view text) {
    std::istringstream stream{std::string(text)};
    TreeBuilder builder;
    try {
        for (YAML::Parser parser(stream); parser.HandleNextDocument(builder);) {
        }
    } catch (const YAML::Exception& error) {
        throw damaged(Files::tr("it is not valid YAML, at line %1").arg(error.mark.line + 1));
    }
    return std::move(builder).finish();
}

} // namespace hansift::cells
