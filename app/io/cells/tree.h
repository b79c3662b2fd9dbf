#pragma once

// JSON and YAML, as one kind of tree.

#include "app/io/cells/cell_row.h"

#include <span>
#include <string>

namespace hansift::cells {

constexpr std::size_t maxTreeValues = 20'000'000;
constexpr std::size_t maxTreeDepth = 100;

struct Node {
    enum class Kind { Scalar, Array, Object };

    Kind kind = Kind::Scalar;
    u32 line = 0;
    std::string key;  ///< Its name in the object that holds it.
    std::string text; ///< A scalar as it is written, with its escapes decoded. It is empty for null.
    std::vector<Node> children;

    bool isScalar() const { return kind == Kind::Scalar; }
    bool isArray() const { return kind == Kind::Array; }
    bool isObject() const { return kind == Kind::Object; }
};

/// JSON Lines become an array of the lines' values.
Node parseJson(std::string_view text);
/// Several documents become an array. An alias is read as null.
Node parseYaml(std::string_view text);

/// Throws if a tree of that many values, or that deep, is past the limits.
void checkTreeSize(std::size_t values, std::size_t depth);

/// Stands between the values of an array that fills one cell.
constexpr std::string_view valueSeparator = "\x1F";

/// Gives a header with the objects' keys, in which "a.b" is a key inside another, and then a row for each object.
/// If the objects have keys themselves, those are the first column, whose header is empty.
void readObjects(std::span<const Node> objects, const RowVisitor& visit);
/// The scalars in a node, as one cell.
std::string cellOf(const Node& node);

} // namespace hansift::cells
