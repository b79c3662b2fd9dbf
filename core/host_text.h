#pragma once

#include "core/text.h"

#include <bit>
#include <cstring>
#include <string_view>

namespace hansift {

/// Valid UTF-8 in this process's memory, with no padding around it.
class HostBytes {
public:
    HostBytes(std::string_view bytes) : m_bytes(bytes) {}

    u32 word(u32 offset) const {
        static_assert(std::endian::native == std::endian::little);
        u32 word = 0;
        if (u64{offset} + 4 <= m_bytes.size()) [[likely]] {
            std::memcpy(&word, m_bytes.data() + offset, 4);
            return word;
        }
        // An offset before the start has wrapped around, and is beyond the end as well.
        for (u32 i = 0; i < 4; ++i)
            word |= u32{static_cast<u8>(offset + i < m_bytes.size() ? m_bytes[offset + i] : '\n')} << (8 * i);
        return word;
    }

private:
    std::string_view m_bytes;
};

using HostText = Utf8Text<HostBytes>;

/// Calls visit(codePoint) for each character of valid UTF-8.
template <class Visit>
void forEachCodePoint(std::string_view text, Visit&& visit) {
    const HostBytes bytes(text);
    for (u32 offset = 0; offset < text.size();) {
        const u32 word = bytes.word(offset);
        visit(static_cast<char32_t>(utf8::decode(word)));
        offset += utf8::firstLength(word);
    }
}

} // namespace hansift
