#pragma once

#include "core/trie.h"

namespace hansift {

/// Starts a table's image, where the nodes, the symbols and the pair filter follow it. The image holds no pointers, so
/// the same bytes serve a 32-bit process, a 64-bit one, a GPU and a file.
struct alignas(16) TableHeader {
    u32 entryCount;
    u32 nodeCount;
    u32 symbolCount;
    PairGrid pairGrid;
    u32 unmatchedCost;

    u64 symbolsOffset() const { return sizeof(TableHeader) + u64{nodeCount} * sizeof(Node); }
    u64 pairsOffset() const { return symbolsOffset() + u64{symbolCount} * sizeof(Symbol); }
    u64 imageBytes() const { return pairsOffset() + (pairGrid.lastBit / 32 + 1) * sizeof(u32); }

    /// `image` may be a device's address: nothing is read through it here.
    Trie trieAt(const void* image) const {
        const char* bytes = static_cast<const char*>(image);
        return {.symbols = reinterpret_cast<const Symbol*>(bytes + symbolsOffset()),
                .nodes = reinterpret_cast<const Node*>(bytes + sizeof(TableHeader)),
                .pairs = reinterpret_cast<const u32*>(bytes + pairsOffset()),
                .pairGrid = pairGrid,
                .lastSymbol = symbolCount - 1,
                .unmatchedCost = unmatchedCost};
    }
};
static_assert(sizeof(TableHeader) == 32 && sizeof(Node) == 16 && sizeof(Symbol) == 4);

} // namespace hansift
