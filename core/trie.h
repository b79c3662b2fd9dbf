#pragma once

// The dictionary as the scanners see it: a double-array trie over characters, made of fixed-width integers.

#include "core/types.h"

namespace hansift {

/// What the rules need to know of a character, after folding.
enum Trait : u32 {
    Invisible = 1U << 22,  ///< Is taken out of a text before it is scanned, so that it hides no match.
    EntryAlone = 1U << 23, ///< Is an entry by itself.
    Letter = 1U << 24,
    Digit = 1U << 25,
    Punctuation = 1U << 26,
    WhiteSpace = 1U << 27,
    Clustering = 1U << 28, ///< May share a grapheme cluster with a neighbour.
    // These three make units of more than one character. No character has them when matching inside words.
    UnitLetter = 1U << 29,
    UnitDigit = 1U << 30,
    UnitPoint = 1U << 31,
};

constexpr u32 codeMask = (1U << 22) - 1;

/// A folded character: its traits, and its code in the trie, which is 0 if no entry has it.
struct Symbol {
    u32 bits = 0;

    HANSIFT_SHARED u32 code() const { return bits & codeMask; }
    HANSIFT_SHARED bool has(u32 anyOfTraits) const { return (bits & anyOfTraits) != 0; }
};

/// Dearer than any cover by unmatched units, so that Mode::Segment never chooses it.
constexpr u32 prohibitiveCost = 1U << 28;

/// No two nodes have the same base, so the code in a slot tells whose child it is. The root's base is 0.
struct alignas(16) Node {
    u32 label = 0; ///< The code that leads here and, above it, an 8-bit filter of the codes that lead on.
    u32 base = 0;
    EntryId entry = EntryId::None;
    u32 cost = prohibitiveCost;

    HANSIFT_SHARED static u32 filterBit(u32 code) { return 1U << (24 + code % 8); }

    HANSIFT_SHARED bool isReachedBy(Symbol symbol) const { return (label & codeMask) == symbol.code(); }
    HANSIFT_SHARED bool isLeaf() const { return label <= codeMask; }
    HANSIFT_SHARED bool mayLeadOn(Symbol symbol) const { return (label & filterBit(symbol.code())) != 0; }
    HANSIFT_SHARED u32 slotOf(Symbol symbol) const { return base + symbol.code(); }
};

/// The shape of the filter of adjacent codes: a row of bits for each first code, wrapped around. Unlike a hash, that
/// keeps the pairs of common characters close together, and so in the cache.
struct PairGrid {
    u32 rowBits;
    u32 lastBit; ///< One less than a power of two.

    HANSIFT_SHARED u32 bitOf(u32 first, u32 second) const { return (first * rowBits + second) & lastBit; }
};

/// A table's arrays, in the address space of whoever scans.
struct Trie {
    const Symbol* symbols; ///< By code point. The last stands for all that are higher.
    const Node* nodes;
    const u32* pairs; ///< A filter of the codes that are adjacent in some entry.
    PairGrid pairGrid;
    u32 lastSymbol;
    u32 unmatchedCost;

    HANSIFT_SHARED Symbol symbolOf(u32 codePoint) const {
        return symbols[codePoint < lastSymbol ? codePoint : lastSymbol];
    }

    HANSIFT_SHARED Node firstStep(Symbol symbol) const { return nodes[symbol.code()]; }

    /// Moves `node` to its child for `symbol`. If there is none, returns false and leaves `node` without meaning.
    HANSIFT_SHARED bool step(Node& node, Symbol symbol) const {
        if (!node.mayLeadOn(symbol))
            return false;
        node = nodes[node.slotOf(symbol)];
        return node.isReachedBy(symbol);
    }

    HANSIFT_SHARED bool mayBeAdjacent(Symbol first, Symbol second) const {
        if (first.code() == 0 || second.code() == 0)
            return false;
        const u32 bit = pairGrid.bitOf(first.code(), second.code());
        return ((pairs[bit / 32] >> (bit % 32)) & 1) != 0;
    }
};

} // namespace hansift
