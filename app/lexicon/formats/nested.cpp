// JSON and YAML. Lists of words and tables are found at any depth, and the key above each is its category.

#include "app/base/file_messages.h"
#include "app/io/cells/tree.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/reading/list_text.h"

namespace hansift::formats {
namespace {

using namespace strings;
using cells::Node;

/// Keys that only say that a list follows.
bool namesAList(std::string_view key) {
    return isAmong(asciiLowercase(key),
                   "words terms keywords entries items list wordlist data dictionary dict lexicon vocabulary "
                   "phrases children categories groups cards 词语 词汇 词表 词典 词库 关键词 詞語 詞彙 關鍵詞");
}

/// Keys that hold the name of a group, beside its list.
bool namesAGroup(std::string_view key) {
    return isAmong(asciiLowercase(key), "name title 名称 名稱") || columnNamed(key) == ColumnRole::Category;
}

bool isMetadata(const Node& node) {
    const std::string key = asciiLowercase(node.key);
    const bool listsScalars = node.isArray() && std::ranges::all_of(node.children, &Node::isScalar);
    return isAmong(key, "meta metadata info author authors license refer references source sources description desc "
                        "作者 来源 说明") ||
           (listsScalars && isAmong(key, "category categories tags columns fields notes"));
}

template <class Predicate>
bool most(const std::vector<Node>& nodes, const Predicate& fit) {
    return static_cast<std::size_t>(std::ranges::count_if(nodes, fit)) * 2 > nodes.size();
}

/// Whether an object holds a list under a name of its own, as {"name": "技术", "words": [...]} does.
bool isGroup(const Node& node) {
    const auto isWord = [](const Node& field) {
        return field.isScalar() && !namesAGroup(field.key) && columnNamed(field.key) == ColumnRole::Word;
    };
    const auto isList = [&](const Node& field) {
        const bool holdsEntries =
            field.isArray() && !field.children.empty() && std::ranges::any_of(field.children[0].children, isWord);
        return !field.isScalar() && (namesAList(field.key) || holdsEntries) && !isMetadata(field);
    };
    return std::ranges::any_of(node.children, isList) && std::ranges::none_of(node.children, isWord);
}

/// Whether the children are the rows of one table: objects that have a field in common, and hold no lists of words.
bool holdsRecords(const Node& node) {
    const auto first = std::ranges::find_if(node.children, &Node::isObject);
    if (first == node.children.end())
        return false;
    const auto field = std::ranges::find_if(first->children, &Node::isScalar);
    if (field == first->children.end() || (node.isObject() && hasHan(field->key) && !columnNamed(field->key)))
        return false;
    return most(node.children, [&](const Node& child) {
        const bool sharesField =
            node.isArray() || std::ranges::find(child.children, field->key, &Node::key) != child.children.end();
        return child.isObject() && sharesField && !isGroup(child) && !namesAList(child.key);
    });
}

/// Whether the keys are the words, as in {"爱": 120} and {"爱": ["to love"]}.
bool holdsWordsAsKeys(const Node& node) {
    constexpr std::size_t mostSenses = 20;
    const auto isFact = [](const Node& child) {
        return child.isScalar() || (child.isArray() && hasHan(child.key) && child.children.size() <= mostSenses &&
                                    !hasHan(cells::cellOf(child)));
    };
    const bool onlyFacts = std::ranges::all_of(node.children, isFact);
    return node.isObject() &&
           (onlyFacts ||
            most(node.children,
                 [&](const Node& child) { return isFact(child) && hasHan(child.key) && !columnNamed(child.key); })) &&
           !isGroup(node);
}

bool holdsNegativeNumber(const Node& node) {
    return parseNumber(node.text).value_or(0) < 0 || std::ranges::any_of(node.children, holdsNegativeNumber);
}

class TreeReader {
public:
    TreeReader(const Node& root, RowCollector& entries)
        : m_root(root), m_entries(entries), m_hasNegativeNumbers(holdsNegativeNumber(root)) {}

    void readAll() { read(m_root, {}); }

private:
    void read(const Node& node, std::string_view category) {
        if (holdsRecords(node))
            readRecords(node, category);
        else if (holdsWordsAsKeys(node))
            readRows(node, category, [](const Node& child) { return std::vector{child.key, cells::cellOf(child)}; });
        else if (node.isArray() && most(node.children, isRow))
            readRows(node, category, cellsOfRow);
        else
            readChildren(node, category);
    }

    /// ["爱", 120] is a row, but ["爱", "恨"] could as well be two words.
    static bool isRow(const Node& node) {
        const std::vector<std::string> cells = cellsOfRow(node);
        return node.isArray() && std::ranges::any_of(node.children, &Node::isScalar) &&
               !std::ranges::all_of(cells, hasHan);
    }

    static std::vector<std::string> cellsOfRow(const Node& row) {
        std::vector<std::string> cells;
        for (const Node& cell : std::span(row.children).first(std::min(row.children.size(), cells::maxColumns)))
            cells.push_back(cells::cellOf(cell));
        return row.isScalar() ? std::vector{row.text} : cells;
    }

    void readChildren(const Node& node, std::string_view category) {
        if (node.isArray()) {
            for (const Node& child : node.children) {
                m_entries.follow({});
                if (!child.isScalar())
                    read(child, category);
                else if (!child.text.empty())
                    m_entries.add({.spelling = trimmed(child.text), .category = category, .line = child.line});
            }
            return;
        }
        const auto name = std::ranges::find_if(
            node.children, [](const Node& field) { return field.isScalar() && namesAGroup(field.key); });
        const bool isNamed = node.key.empty() && &node != &m_root && name != node.children.end() && isGroup(node);
        const bool hasLists = std::ranges::any_of(
            node.children, [](const Node& child) { return !child.isScalar() && !isMetadata(child); });
        for (const Node& child : node.children)
            if (!child.isScalar() && !(hasLists && isMetadata(child)))
                read(child, isNamed                 ? std::string_view(name->text)
                            : namesAList(child.key) ? category
                                                    : std::string_view(child.key));
    }

    void readRecords(const Node& node, std::string_view category) {
        Grid grid({.hasHeader = true,
                   .hasOnlyEntries = true,
                   .mayBeExport = true,
                   .trust = Trust::Named,
                   .category = std::string(category)});
        const cells::RowVisitor collect = grid.collector();
        cells::readObjects(node.children, [&](cells::CellRow row) {
            if (grid.rows().empty()) // Of "forms.traditional", the last part says what the column is.
                for (std::string_view& name : row.cells)
                    name.remove_prefix(name.rfind('.') + 1);
            collect(row);
        });
        // A word may stand alone among objects.
        for (const Node& child : node.children)
            if (node.isArray() && !child.text.empty())
                m_entries.add({.spelling = trimmed(child.text), .category = category, .line = child.line});
        std::move(grid).read(m_entries);
    }

    template <class Cutter>
    void readRows(const Node& node, std::string_view category, const Cutter& cellsOf) {
        Grid grid({.hasOnlyEntries = node.isObject(), .trust = Trust::Named, .category = std::string(category)});
        // The scores of {"好": 2} are weights if those of another category are negative.
        if (node.isObject() && m_hasNegativeNumbers &&
            most(node.children, [](const Node& child) { return isNumeric(child.text); }))
            grid.syntax().columns = {ColumnRole::Word, ColumnRole::Weight};
        const bool hasChineseKeys = std::ranges::any_of(node.children, hasHan, &Node::key);
        for (const Node& child : node.children) {
            if (hasChineseKeys && isAmong(asciiLowercase(child.key), "name title version date desc description author"))
                continue;
            const std::vector<std::string> cells = cellsOf(child);
            std::vector<std::string_view> row;
            std::ranges::transform(cells, std::back_inserter(row), trimmed);
            grid.add(child.line, row);
        }
        std::move(grid).read(m_entries);
    }

    const Node& m_root;
    RowCollector& m_entries;
    bool m_hasNegativeNumbers;
};

/// What a script such as "var words = [...];" assigns. Any other text stays whole.
std::string_view withoutAssignment(std::string_view text) {
    const std::size_t open = text.substr(0, 80).find_first_of("[{");
    const std::string_view before = trimmed(text.substr(0, open));
    if (open == std::string_view::npos || hasHan(before) || !(before.ends_with('=') || before == "export default"))
        return text;
    return text.substr(open, text.find_last_not_of("; \r\n") + 1 - open);
}

bool isWrapping(std::string_view line) {
    return isCodeFence(line) || line.starts_with("//") || line.starts_with("# ");
}

/// With line feeds, and with blank lines for the code fences and comments that a chat or an editor adds.
std::string withoutWrapping(std::string_view text) {
    std::string plain;
    for (Lines lines(text); const auto line = lines.next();)
        plain.append(isWrapping(trimmed(*line)) ? "" : *line).append("\n");
    return plain;
}

Fit fitJson(const ListText& list) {
    const auto first = std::ranges::find_if_not(list.sample, isWrapping);
    if (first == list.sample.end())
        return {};
    std::string_view text =
        trimmed(withoutAssignment(list.text.substr(static_cast<std::size_t>(first->data() - list.text.data()))));
    const bool isClosed = text.ends_with(']') || text.ends_with('}') || text.ends_with("```");
    const bool opens = takePrefix(text, "[") || takePrefix(text, "{");
    text = trimmed(text).substr(0, kibibyte);
    const bool holdsValues = text.find_first_of("\"'{[") == 0 && text.find_first_of("\"'") != std::string_view::npos;
    return Fit::when(opens && (isAmong(list.extension, "json jsonl ndjson") || (holdsValues && isClosed)),
                     "it is an array or an object");
}

/// People also save what Python prints, or leave a comma before a bracket. YAML's syntax takes both.
Node parseLenientJson(std::string_view text) {
    try {
        return cells::parseJson(text);
    } catch (const Failure&) {
        try {
            if (text.size() < 16 * mebibyte && !contains(text, "//"))
                if (Node root = cells::parseYaml(text); root.line > 0)
                    return root;
        } catch (const Failure&) { // NOLINT(bugprone-empty-catch): what is wrong with it as JSON says more.
        }
        throw;
    }
}

Fit fitYaml(const ListText& list) {
    const auto isItem = [](std::string_view line) { return line.starts_with("- "); };
    const auto isKey = [](std::string_view line) { return line.ends_with(':') || contains(line, ": "); };
    const double share = list.share([&](std::string_view line) { return isItem(line) || isKey(line); });
    const bool isNamed = list.extension == "yaml" || list.extension == "yml";
    const bool hasItemsUnderKeys = !list.sample.empty() && !isItem(list.sample[0]) && list.countLines(isItem) > 0 &&
                                   list.countLines([](std::string_view line) { return line.ends_with(':'); }) > 0;
    return Fit::when(isNamed ? share > 0.2 || list.text.starts_with('[') : share > 0.8 && hasItemsUnderKeys,
                     "its lines are keys and items");
}

} // namespace

constexpr ListFormat json{
    "json", 1, fitJson, [](const ListText& list, RowCollector& entries) {
        TreeReader(parseLenientJson(withoutAssignment(withoutWrapping(list.text))), entries).readAll();
    }};
constexpr ListFormat yaml{"yaml", 1, fitYaml, [](const ListText& list, RowCollector& entries) {
                              TreeReader(cells::parseYaml(withoutWrapping(list.text)), entries).readAll();
                          }};

} // namespace hansift::formats
