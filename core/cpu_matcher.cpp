#include "core/cpu_matcher.h"

#include "core/stopwatch.h"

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
    scanner().count(chunk, m_counters ? *m_counters : m_counters.emplace(m_table.entryCount()));
}

std::span<Span> CpuLane::find(const Chunk& chunk) {
    const ScopedTimer timer(m_busy);
    m_spans.clear();
    scanner().find(chunk, m_spans);
    return m_spans;
}

void CpuLane::addTo(Totals& totals) const {
    if (m_counters)
        m_counters->addTo(totals);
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
