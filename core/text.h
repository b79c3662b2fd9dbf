#pragma once

// Units and cut points, over any Text: a type with trie(), at(position) and previous(position), in which line feeds
// lie beyond both ends. What a position counts is the Text's own business.

#include "core/trie.h"
#include "core/utf8.h"

namespace hansift {

struct Character {
    Symbol symbol;
    u32 end;
};

/// A Text whose positions count bytes. `Bytes` gives the four bytes at an offset through word().
template <class Bytes>
class Utf8Text {
public:
    HANSIFT_SHARED Utf8Text(const Trie& trie, Bytes bytes) : m_trie(trie), m_bytes(bytes) {}

    HANSIFT_SHARED const Trie& trie() const { return m_trie; }

    HANSIFT_SHARED Character at(u32 position) const {
        const u32 word = m_bytes.word(position);
        return {m_trie.symbolOf(utf8::decode(word)), position + utf8::firstLength(word)};
    }

    HANSIFT_SHARED u32 previous(u32 position) const { return position - utf8::lastLength(m_bytes.word(position - 4)); }

    HANSIFT_SHARED bool isBetween(u32 position, u8 left, u8 right) const {
        return (m_bytes.word(position - 1) & 0xFFFF) == (left | u32{right} << 8);
    }

    HANSIFT_SHARED u32 align(u32 offset) const { return utf8::align(m_bytes, offset); }

private:
    Trie m_trie;
    Bytes m_bytes;
};

/// The unit rule: whether `left` and `right` are of one unit, given the characters on either side of them.
HANSIFT_SHARED bool areOneUnit(Symbol before, Symbol left, Symbol right, Symbol after) {
    static_assert(UnitPoint >> 1 == UnitDigit);
    const u32 leftKind = left.bits | ((left.bits >> 1) & before.bits & right.bits & UnitDigit);
    const u32 rightKind = right.bits | ((right.bits >> 1) & left.bits & after.bits & UnitDigit);
    return (leftKind & rightKind & (UnitLetter | UnitDigit)) != 0;
}

constexpr u32 unitTraits = UnitLetter | UnitDigit | UnitPoint;

/// Whether a unit ends with `last`. Most characters tell without a look at the next, and only a full stop needs more.
template <class Text>
HANSIFT_SHARED bool endsUnit(const Text& text, Character last) {
    if (!last.symbol.has(unitTraits))
        return true;
    const Character next = text.at(last.end);
    const Symbol before =
        last.symbol.has(UnitPoint) ? text.at(text.previous(text.previous(last.end))).symbol : Symbol{};
    const Symbol after = next.symbol.has(UnitPoint) ? text.at(next.end).symbol : Symbol{};
    return !areOneUnit(before, last.symbol, next.symbol, after);
}

template <class Text>
HANSIFT_SHARED bool isUnitEdge(const Text& text, u32 position) {
    return !text.at(position).symbol.has(unitTraits) || endsUnit(text, text.at(text.previous(position)));
}

template <class Text>
HANSIFT_SHARED u32 unitEnd(const Text& text, Character first) {
    while (!endsUnit(text, first))
        first = text.at(first.end);
    return first.end;
}

/// The first cut point in [from, to), or else the first position from `to` on. No match spans a cut point, and neither
/// side of one has a say in the matches of the other.
template <class Text>
HANSIFT_SHARED u32 nextCutPoint(const Text& text, Mode mode, u32 from, u32 to) {
    Character left = text.at(text.previous(from));
    while (left.end < to) {
        const Character right = text.at(left.end);
        if (mode == Mode::Words ? left.symbol.has(WhiteSpace) || right.symbol.has(WhiteSpace)
                                : !text.trie().mayBeAdjacent(left.symbol, right.symbol) && endsUnit(text, left))
            break;
        left = right;
    }
    return left.end;
}

template <class Text>
HANSIFT_SHARED bool isCutPoint(const Text& text, Mode mode, u32 position) {
    return nextCutPoint(text, mode, position, position + 1) == position;
}

/// The last cut point in (from, to], or else `from`.
template <class Text>
HANSIFT_SHARED u32 previousCutPoint(const Text& text, Mode mode, u32 from, u32 to) {
    while (to > from && !isCutPoint(text, mode, to))
        to = text.previous(to);
    return to;
}

} // namespace hansift
