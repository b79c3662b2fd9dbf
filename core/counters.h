#pragma once

#include "core/types.h"

#include <span>
#include <unordered_map>
#include <vector>

namespace hansift {

/// One thread's counts. An entry has only 16 bits, which leaves the cache to the trie, and carries into a map.
class Counters {
public:
    explicit Counters(u32 entryCount) : m_lowParts(entryCount) {}

    void add(std::span<const EntryId> entries);
    /// `totals` is indexed by entry.
    void addTo(std::span<u64> totals) const;

private:
    std::vector<u16> m_lowParts;
    std::unordered_map<EntryId, u64> m_carries;
};

} // namespace hansift
