#pragma once

#include "app/base/per_thread.h"
#include "core/matcher.h"

#include <algorithm>

namespace hansift {

/// Counts matches by entry. Each thread adds to an array of its own, and take() sums them.
class EntryTotals {
public:
    explicit EntryTotals(u32 entryCount) : m_entryCount(entryCount) {}

    /// This thread's, by entry.
    std::span<u64> mine() const {
        Totals& totals = m_parts.mine();
        totals.resize(m_entryCount);
        return totals;
    }

    void add(std::span<const Span> matches) const {
        const std::span<u64> totals = mine();
        for (const Span& match : matches)
            ++totals[indexOf(match.entry)];
    }

    /// When the job has ended. It starts afresh after this.
    Totals take() {
        Totals sum(m_entryCount);
        for (const auto& [thread, part] : m_parts.takeAll())
            std::ranges::transform(sum, part, sum.begin(), std::plus());
        return sum;
    }

private:
    u32 m_entryCount;
    PerThread<Totals> m_parts;
};

} // namespace hansift
