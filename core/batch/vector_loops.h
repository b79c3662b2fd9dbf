#pragma once

// The loops of a batch that gain from vector instructions. Each runs the best version that the processor has.
// They read and write up to `overrun` elements beyond the end of their arrays.

#include "core/trie.h"

#include <initializer_list>

namespace hansift::vectorLoops {

constexpr u32 overrun = 64;

/// Writes the symbol of each character, and returns their number. Here and in locate(), the text must be followed by
/// continuation bytes, which start no character.
u32 decode(const Trie& trie, const u8* utf8, u32 bytes, Symbol* symbols);

/// Writes the offset of each character.
void locate(const u8* utf8, u32 bytes, u32* offsets);

/// A character as walks see it: its code, and how it stands to the one before.
struct Step {
    static constexpr u32 follows = 1U << 30; ///< A walk may go on to it.
    static constexpr u32 isInner = 1U << 31; ///< It goes on with a unit.

    u32 bits;

    Symbol symbol() const { return {bits}; }
};

constexpr u32 noStart = ~0U;

/// Writes the step of each of `count` symbols, and the slot at which a walk from there arrives first, or else noStart.
void prepare(const Trie& trie, Mode mode, const Symbol* symbols, u32 count, Step* steps, u32* firstSlots);

/// The walks of a batch, which have all come the same number of characters from their starts.
struct Walks {
    u32 count;
    const u32* starts; ///< In the low halves. The high ones are the caller's.
    u32* slots;        ///< In: where each walk is about to arrive. Out: where it goes next, or 0 if it ends.
    u32* entries;      ///< Out: what it has found, if that ends on a unit edge.
    u32* costs;        ///< Out, unless null.
};

/// Takes each walk one step. `steps` start at the one that a walk from position 0 arrives by.
void advance(const Node* nodes, const Step* steps, const Walks& walks);

struct Copy {
    const u32* from;
    u32* to; ///< May be `from`.
};

/// Copies the elements whose key is not `dropped`, closing the gaps, and returns their number. At most three copies.
u32 filter(const u32* keys, u32 dropped, u32 count, std::initializer_list<Copy> copies);

} // namespace hansift::vectorLoops
