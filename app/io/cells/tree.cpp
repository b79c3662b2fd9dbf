#include "app/io/cells/tree.h"

#include "app/base/file_messages.h"

#include <map>

namespace hansift::cells {
namespace {

/// Calls `visit(path, text)` for each filled scalar in a node.
template <class Visitor>
void forEachScalar(const Node& node, std::string& path, const Visitor& visit) {
    if (!node.text.empty())
        visit(path, node.text);
    const std::size_t length = path.size();
    for (const Node& child : node.children) {
        if (node.isObject())
            path.append(length == 0 ? "" : ".").append(child.key);
        forEachScalar(child, path, visit);
        path.resize(length);
    }
}

void appendValue(std::string& cell, std::string_view value) {
    if (cell != value)
        cell.append(cell.empty() ? "" : valueSeparator).append(value);
}

} // namespace

void checkTreeSize(std::size_t values, std::size_t depth) {
    if (values > maxTreeValues)
        throw Failure(Files::tr("it has more than %1 values.").arg(maxTreeValues));
    if (depth > maxTreeDepth)
        throw Failure(Files::tr("its values are nested more than %1 deep.").arg(maxTreeDepth));
}

void readObjects(std::span<const Node> objects, const RowVisitor& visit) {
    const std::size_t firstColumn = objects.empty() || objects[0].key.empty() ? 0 : 1;
    std::map<std::string, std::size_t> columns;
    std::string path;
    CellRow row;
    for (const Node& object : objects)
        forEachScalar(object, path, [&](const std::string& name, std::string_view) {
            if (columns.size() <= maxColumns)
                columns.try_emplace(name, firstColumn + columns.size());
        });
    for (const auto& [name, column] : columns)
        row.set(column, name);
    if (row.cells.empty())
        return;
    visit(row);

    for (const Node& object : objects) {
        std::vector<std::string> cells(firstColumn + columns.size());
        cells[0] = object.key;
        forEachScalar(object, path, [&](const std::string& name, std::string_view text) {
            if (const auto column = columns.find(name); column != columns.end())
                appendValue(cells[column->second], text);
        });
        row.start(object.line);
        for (std::size_t column = 0; column < cells.size(); ++column)
            row.set(column, cells[column]);
        if (!row.cells.empty())
            visit(row);
    }
}

std::string cellOf(const Node& node) {
    std::string cell;
    std::string path;
    forEachScalar(node, path, [&](const std::string&, std::string_view text) { appendValue(cell, text); });
    return cell;
}

} // namespace hansift::cells
