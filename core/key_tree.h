#pragma once

#include "core/types.h"

#include <span>
#include <vector>

namespace hansift {

/// Sequences of codes, one after the other.
struct Keys {
    std::vector<u32> codes;
    std::vector<u32> starts{0}; ///< Ends with the size of `codes`.

    u32 size() const { return static_cast<u32>(starts.size() - 1); }
    std::span<const u32> operator[](u32 key) const {
        return {codes.data() + starts[key], codes.data() + starts[key + 1]};
    }
};

/// The trie of some keys, before it is packed into a double array.
struct KeyTree {
    /// The root is vertex 0. A vertex's children are adjacent, ordered by code, and come after it.
    struct Vertex {
        u32 code = 0;
        u32 firstChild = 0;
        u32 childCount = 0;
    };

    std::vector<Vertex> vertices;
    std::vector<u32> vertexOfKey; ///< The root, for a key that can't match: empty, too long, or with code 0 in it.

    std::span<const Vertex> children(const Vertex& parent) const {
        return std::span(vertices).subspan(parent.firstChild, parent.childCount);
    }
};

KeyTree growKeyTree(const Keys& keys, u32 codeCount);

} // namespace hansift
