#pragma once

// UTF-8, read four bytes at a time and without branches. A "word" has the first of its bytes lowest.

#include "core/types.h"

namespace hansift::utf8 {

HANSIFT_SHARED bool isContinuation(u32 byte) {
    return (byte & 0xC0) == 0x80;
}

/// The bytes of the character that `word` starts with.
HANSIFT_SHARED u32 firstLength(u32 word) {
    return (0x4322000011111111ULL >> ((word >> 2) & 0x3C)) & 7;
}

/// The bytes of the character that `word` ends with.
HANSIFT_SHARED u32 lastLength(u32 word) {
    const u32 two = isContinuation(word >> 24) ? 1 : 0;
    const u32 three = isContinuation(word >> 16) ? two : 0;
    const u32 four = isContinuation(word >> 8) ? three : 0;
    return 1 + two + three + four;
}

/// The code point that `word` starts with.
HANSIFT_SHARED u32 decode(u32 word) {
    const u32 lead = word & 0xFF;
    const u32 two = (lead << 6) | ((word >> 8) & 0x3F);
    const u32 three = (two << 6) | ((word >> 16) & 0x3F);
    const u32 four = (three << 6) | ((word >> 24) & 0x3F);
    const u32 narrow = lead < 0x80 ? lead : two & 0x7FF;
    const u32 wide = lead < 0xF0 ? three & 0xFFFF : four & 0x1FFFFF;
    return lead < 0xE0 ? narrow : wide;
}

/// Whether `word` starts with a character of `length` bytes, given that all but the first of them are continuations.
HANSIFT_SHARED bool isWellFormed(u32 word, u32 length) {
    const u32 codePoint = decode(word);
    const u32 shortest = codePoint < 0x80 ? 1 : 2 + (codePoint >= 0x800 ? 1 : 0) + (codePoint >= 0x10000 ? 1 : 0);
    const bool isSurrogate = codePoint >> 11 == 0xD800 >> 11;
    return (word & 0xFF) < 0xF8 && length == firstLength(word) && length == shortest && codePoint <= 0x10FFFF &&
           !isSurrogate;
}

/// The first offset from `offset` on that is not inside a character. `Bytes` gives words through word().
template <class Bytes>
HANSIFT_SHARED u32 align(const Bytes& bytes, u32 offset) {
    for (u32 word = bytes.word(offset); isContinuation(word); word >>= 8)
        ++offset;
    return offset;
}

} // namespace hansift::utf8
