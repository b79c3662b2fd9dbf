#pragma once

#include "app/syllables/phonetics.h"

#include <string_view>

namespace hansift {

/// A fact about a polyphone in its place, which speaks for some of its readings. It packs into one key.
class PolyphoneFeature {
public:
    enum Kind : u32 {
        Always,
        Place,     ///< In its word: see placeOf().
        TagBefore, ///< Of the word before.
        TagAfter,  ///< Of the next word.
        SecondTagAfter,
        Before, ///< The Han character before, simplified, or 0.
        After,
        Preposition, ///< The first character of the last one before it in its phrase, or 0.
        KindCount
    };

    /// Alone, at the beginning, in the middle or at the end of a word: a, b, m or e, and their capitals in a name.
    static char32_t placeOf(bool isFirst, bool isLast, bool inName) {
        return std::u32string_view(U"mbeaMBEA")[(isFirst ? 1 : 0) + (isLast ? 2 : 0) + (inName ? 4 : 0)];
    }

    PolyphoneFeature(char32_t polyphone, Kind kind, char32_t value = 0)
        : m_key(u64{polyphone} << 40 | u64{kind} << 32 | value) {}

    char32_t polyphone() const { return static_cast<char32_t>(m_key >> 40); }
    Kind kind() const { return static_cast<Kind>(m_key >> 32 & 0xFF); }
    char32_t value() const { return static_cast<char32_t>(m_key); }
    u64 key() const { return m_key; }

    /// Its place in `table`, or the vacant one that it would take. The table's size is a power of two.
    std::size_t placeIn(std::span<const FeatureScores> table) const {
        const std::size_t mask = table.size() - 1;
        std::size_t place = (m_key * 0x9E3779B97F4A7C15ULL >> 40) & mask;
        while (table[place].key != m_key && table[place].key != 0)
            place = (place + 1) & mask;
        return place;
    }

    friend auto operator<=>(PolyphoneFeature, PolyphoneFeature) = default;

private:
    u64 m_key;
};

} // namespace hansift
