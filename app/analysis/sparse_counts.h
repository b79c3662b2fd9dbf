#pragma once

// Counting in time that follows what was found, however many things could have been.

#include "app/base/per_thread.h"
#include "core/types.h"

#include <span>
#include <utility>
#include <vector>

namespace hansift {

struct EntryCount {
    Span first;
    u32 count;
};

/// Any thread may use it.
class EntryCounter {
public:
    explicit EntryCounter(u32 entryCount) : m_entryCount(entryCount) {}

    /// Each entry among `matches` once, in the order of their first places.
    std::vector<EntryCount> count(std::span<const Span> matches) const;

private:
    u32 m_entryCount;
    PerThread<std::vector<u32>> m_counts; ///< All zero between calls.
};

/// Sums counts by ids that are numbered from 0.
template <class Id>
class SparseCounts {
public:
    struct Count {
        Id id;
        u64 count;
    };

    void add(Id id, u64 times) {
        const auto index = static_cast<std::size_t>(id);
        if (index >= m_sums.size())
            m_sums.resize(index + 1);
        if (m_sums[index] == 0)
            m_added.push_back(id);
        m_sums[index] += times;
    }

    /// Returns the sums in the order in which their ids first came, and resets them.
    std::vector<Count> take() {
        std::vector<Count> counts(m_added.size());
        for (std::size_t index = 0; const Id id : m_added)
            counts[index++] = {id, std::exchange(m_sums[static_cast<std::size_t>(id)], 0)};
        m_added.clear();
        return counts;
    }

private:
    std::vector<u64> m_sums;
    std::vector<Id> m_added;
};

} // namespace hansift
