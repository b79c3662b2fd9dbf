#include "core/cpu_matcher.h"

#include "core/stopwatch.h"

#include <limits>

namespace hansift {

Scanner& CpuLane::scanner() {
    return m_scanner ? *m_scanner : m_scanner.emplace(m_table, m_mode);
}

std::span<char> CpuLane::buffer() {
    if (!m_buffer)
        m_buffer = std::make_unique_for_overwrite<char[]>(bufferBytes); // NOLINT(*-c-arrays)
    return {m_buffer.get(), bufferBytes};
}

void CpuLane::count(const Chunk& chunk) {
    const ScopedTimer timer(m_busy);
    // No entry matches more often than the text has bytes.
    m_countedBytes += chunk.text.size();
    if (m_countedBytes > std::numeric_limits<u32>::max()) {
        Totals soFar(m_table.entryCount());
        addTo(soFar);
        m_earlier = std::move(soFar);
        m_counts.clear();
        m_countedBytes = chunk.text.size();
    }
    m_counts.resize(m_table.entryCount());
    scanner().count(chunk, m_counts);
}

void CpuLane::find(const Chunk& chunk, std::vector<Span>& spans) {
    const ScopedTimer timer(m_busy);
    scanner().find(chunk, spans);
}

void CpuLane::addTo(Totals& totals) const {
    for (std::size_t entry = 0; entry < m_counts.size(); ++entry)
        totals[entry] += m_counts[entry];
    for (std::size_t entry = 0; entry < m_earlier.size(); ++entry)
        totals[entry] += m_earlier[entry];
}

CpuMatcher::CpuMatcher(const Table& table, Mode mode, u32 threads) : m_entryCount(table.entryCount()) {
    for (u32 thread = 0; thread < threads; ++thread)
        m_lanes.emplace_back(table, mode);
}

Totals CpuMatcher::totals() const {
    Totals totals(m_entryCount);
    for (const CpuLane& lane : m_lanes)
        lane.addTo(totals);
    return totals;
}

BackendTimes CpuMatcher::times() const {
    BackendTimes times;
    for (const CpuLane& lane : m_lanes)
        times.match += lane.busy();
    return times;
}

} // namespace hansift
