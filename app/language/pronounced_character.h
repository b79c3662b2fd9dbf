#pragma once

#include "app/syllables/phonetics.h"

#include <algorithm>

namespace hansift {

/// A Han character of a passage, and how it is read there.
struct PronouncedCharacter {
    u32 start; ///< In the passage's content.
    Sound sound;
    u8 length;
    Tag tag; ///< Of its word.
    bool startsWord;
    bool isCapital; ///< It starts a name.

    u32 end() const { return start + length; }
};

/// The characters that start in [start, end).
template <class Character>
std::span<Character> charactersIn(std::span<Character> characters, u32 start, u32 end) {
    return {std::ranges::lower_bound(characters, start, {}, &PronouncedCharacter::start),
            std::ranges::lower_bound(characters, end, {}, &PronouncedCharacter::start)};
}

} // namespace hansift
