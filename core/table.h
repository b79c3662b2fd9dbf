#pragma once

#include "core/flat_array.h"
#include "core/table_header.h"

#include <cstddef>
#include <string_view>

namespace hansift {

/// Dictionaries, compiled for matching under one set of character rules. Immutable, and cheap to copy.
class Table {
public:
    /// `image` is aligned to 16 bytes. Throws std::invalid_argument if its size contradicts its header.
    explicit Table(FlatArray<std::byte> image);

    const FlatArray<std::byte>& image() const { return m_image; }
    const Trie& trie() const { return m_trie; }
    u32 entryCount() const { return m_entryCount; }

    /// The entry that equals `spelling` after folding, or EntryId::None.
    EntryId find(std::string_view spelling) const;

private:
    FlatArray<std::byte> m_image;
    Trie m_trie{};
    u32 m_entryCount = 0;
};

} // namespace hansift
