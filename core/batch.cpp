#include "core/batch.h"

#include "core/lanes.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace hansift {
namespace {

constexpr auto positions = [] {
    std::array<u32, Batch::maxBytes + 64> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}();

/// All ones or all zeros, for choosing without a branch.
u32 maskOf(bool condition) {
    return -static_cast<u32>(condition);
}

} // namespace

Batch::Batch(const Trie& trie) : m_text(trie, symbols()) {
    std::fill_n(m_symbols.begin(), lookBehind, trie.symbolOf('\n'));
}

void Batch::load(std::string_view utf8, Mode mode) {
    std::array<u8, room> padded; // NOLINT(*-member-init): what lies beyond the text is read, but has no effect
    std::ranges::copy(utf8, padded.begin());
    m_size = lanes::decode(m_text.trie(), padded.data(), static_cast<u32>(utf8.size()), symbols(), m_offsets.data());
    m_offsets[m_size] = static_cast<u32>(utf8.size());
    std::fill_n(symbols() + m_size, 2, m_text.trie().symbolOf('\n'));
    lanes::markInner(symbols(), m_size + 1, m_inner.data());
    walk(startWalks(mode), mode == Mode::Segment);
}

u32 Batch::startWalks(Mode mode) {
    Symbol* const text = symbols();
    const u32* const inner = m_inner.data();
    u32* const slots = m_slots.data();
    const std::ptrdiff_t size = m_size;
    if (mode == Mode::Words) {
        // Without its code, white space ends every walk at the end of its run.
        for (std::ptrdiff_t i = 0; i < size; ++i)
            text[i].bits &= ~(codeMask & maskOf(text[i].has(WhiteSpace)));
        for (std::ptrdiff_t i = 0; i < size; ++i)
            slots[i] = text[i].code() & maskOf(text[i - 1].has(WhiteSpace));
    } else {
        for (std::ptrdiff_t i = 0; i < size; ++i)
            slots[i] = text[i].code() & ~inner[i];
    }
    return lanes::filter(slots, 0, m_size, {{positions.data(), m_starts.data()}, {slots, slots}});
}

void Batch::walk(u32 walks, bool needsCosts) {
    const Node* const nodes = m_text.trie().nodes;
    u32* const starts = m_starts.data();
    u32* const slots = m_slots.data();
    u32* const entries = m_entries.data();
    u32* const costs = m_costs.data();
    m_hitCount = 0;
    m_firstHitOfLevel.assign(1, 0);
    for (u32 depth = 0; walks != 0; ++depth) {
        lanes::advance(nodes, symbols() + depth, m_inner.data() + depth, {walks, starts, slots, entries, costs});
        if (m_hits.starts.size() < m_hitCount + room)
            for (Column* column : {&m_hits.starts, &m_hits.entries, &m_hits.costs})
                column->resize(2 * std::size_t{m_hitCount + room});
        const lanes::Copy hitStarts{starts, &m_hits.starts[m_hitCount]};
        const lanes::Copy hitEntries{entries, &m_hits.entries[m_hitCount]};
        m_hitCount += needsCosts ? lanes::filter(entries, none, walks,
                                                 {hitStarts, hitEntries, {costs, &m_hits.costs[m_hitCount]}})
                                 : lanes::filter(entries, none, walks, {hitStarts, hitEntries});
        m_firstHitOfLevel.push_back(m_hitCount);
        walks = lanes::filter(slots, 0, walks, {{starts, starts}, {slots, slots}});
    }
}

void Batch::linkCandidates() {
    std::fill_n(m_firstHit.begin(), m_size, none);
    m_links.resize(m_hits.starts.size());
    for (auto length = static_cast<u32>(m_firstHitOfLevel.size() - 1); length != 0; --length)
        for (u32 hit = m_firstHitOfLevel[length - 1], end = m_firstHitOfLevel[length]; hit < end; ++hit)
            m_links[hit] = {std::exchange(m_firstHit[m_hits.starts[hit]], hit), length};
}

void Batch::markLongest() {
    u32* const ends = m_longestEnds.data();
    u32* const entries = m_longestEntries.data();
    const u32* const hitStarts = m_hits.starts.data();
    const u32* const hitEntries = m_hits.entries.data();
    std::fill_n(ends, m_size, 0);
    for (u32 length = 1; length < m_firstHitOfLevel.size(); ++length) {
        for (u32 hit = m_firstHitOfLevel[length - 1], end = m_firstHitOfLevel[length]; hit < end; ++hit) {
            const u32 start = hitStarts[hit];
            entries[start] = hitEntries[hit];
            ends[start] = start + length;
        }
    }
}

u32 Batch::pickLongest() {
    markLongest();
    return lanes::filter(m_longestEnds.data(), 0, m_size,
                         {{positions.data(), m_starts.data()},
                          {m_longestEnds.data(), m_ends.data()},
                          {m_longestEntries.data(), m_entries.data()}});
}

u32 Batch::pickRuns() {
    markLongest();
    const Symbol* const text = symbols();
    u32* const starts = m_starts.data();
    u32* const ends = m_ends.data();
    // At first these only mark where runs start and end.
    for (std::ptrdiff_t i = 0, size = m_size; i <= size; ++i) {
        starts[i] = text[i - 1].bits & ~text[i].bits & WhiteSpace;
        ends[i] = ~text[i - 1].bits & text[i].bits & WhiteSpace;
    }
    const u32 runs = lanes::filter(starts, 0, m_size,
                                   {{positions.data(), m_starts.data()},
                                    {m_longestEnds.data(), m_longestEnds.data()},
                                    {m_longestEntries.data(), m_entries.data()}});
    lanes::filter(ends, 0, m_size + 1, {{positions.data(), m_ends.data()}});
    u32* const isWorthVisit = m_slots.data();
    u32* const entries = m_entries.data();
    const u32* const longestEnds = m_longestEnds.data();
    for (std::size_t run = 0; run < runs; ++run) {
        entries[run] |= maskOf(longestEnds[run] != ends[run]);
        isWorthVisit[run] = ~entries[run] | (ends[run] - starts[run] - 1);
    }
    return lanes::filter(isWorthVisit, 0, runs, {{starts, starts}, {ends, ends}, {entries, entries}});
}

} // namespace hansift
