#pragma once

#include "core/matcher.h"

#include <deque>
#include <optional>

namespace hansift {

/// A lane that allocates nothing until it is used, so that a small job pays for one only.
class CpuLane final : public Matcher::Lane {
public:
    /// Small enough to be matched while it is still in the core's cache.
    static constexpr std::size_t bufferBytes = 256 << 10;

    CpuLane(Table table, Mode mode) : m_table(std::move(table)), m_mode(mode) {}

    std::span<char> buffer() override;
    void count(const Chunk& chunk) override;
    std::span<Span> find(const Chunk& chunk) override;

    void addTo(Totals& totals) const;
    Duration busy() const { return m_busy; }

private:
    Scanner& scanner();

    Table m_table;
    Mode m_mode;
    std::optional<Scanner> m_scanner;
    std::unique_ptr<char[]> m_buffer; // NOLINT(*-c-arrays): a vector would touch every page
    std::optional<Counters> m_counters;
    std::vector<Span> m_spans;
    Duration m_busy{};
};

class CpuMatcher final : public Matcher {
public:
    CpuMatcher(const Table& table, Mode mode, u32 threads);

    u32 laneCount() const override { return static_cast<u32>(m_lanes.size()); }
    Lane& lane(u32 index) override { return m_lanes[index]; }
    Totals totals() const override;
    BackendTimes times() const override;

private:
    u32 m_entryCount;
    std::deque<CpuLane> m_lanes;
};

} // namespace hansift
