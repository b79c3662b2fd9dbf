#pragma once

// The loops of a batch that gain from vector instructions. Each runs the best version that the processor has.
// They read and write up to 64 elements beyond the end of their arrays.

#include "core/trie.h"

#include <initializer_list>

namespace hansift::lanes {

/// Writes the symbol and the byte offset of each character, and returns their number.
u32 decode(const Trie& trie, const u8* utf8, u32 bytes, Symbol* symbols, u32* offsets);

/// Sets inner[i] to all ones where a unit goes on across position i, and else to 0.
void markInner(const Symbol* symbols, u32 count, u32* inner);

/// The walks of a batch, which have all come the same number of characters from their starts.
struct Walks {
    u32 count;
    const u32* starts;
    u32* slots;   ///< In: where each walk is about to arrive. Out: where it goes next, or 0 if it ends.
    u32* entries; ///< Out: what it has found, if that ends on a unit edge.
    u32* costs;
};

/// Takes each walk one step. `symbols` and `inner` start at the character that a walk from position 0 arrives by.
void advance(const Node* nodes, const Symbol* symbols, const u32* inner, const Walks& walks);

struct Copy {
    const u32* from;
    u32* to; ///< May be `from`.
};

/// Copies the elements whose key is not `dropped`, closing the gaps, and returns their number.
u32 filter(const u32* keys, u32 dropped, u32 count, std::initializer_list<Copy> copies);

} // namespace hansift::lanes
