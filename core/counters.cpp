#include "core/counters.h"

#include <algorithm>

namespace hansift {

void Counters::add(std::span<const EntryId> entries) {
    for (const EntryId entry : entries)
        if (++m_lowParts[indexOf(entry)] == 0) [[unlikely]]
            m_carries[entry] += 1U << 16;
}

void Counters::addTo(std::span<u64> totals) const {
    std::ranges::transform(totals, m_lowParts, totals.begin(), std::plus());
    for (const auto& [entry, carried] : m_carries)
        totals[indexOf(entry)] += carried;
}

} // namespace hansift
