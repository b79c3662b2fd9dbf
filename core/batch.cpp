#include "core/batch.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace hansift {
namespace {

constexpr auto positions = [] {
    std::array<u32, Batch::maxBytes + 1 + lanes::overrun> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}();

} // namespace

Batch::Batch(const Trie& trie) : m_text(trie, symbols()) {
    std::fill_n(m_symbols.begin(), lookBehind, trie.symbolOf('\n'));
}

void Batch::load(std::string_view utf8, Mode mode) {
    m_bytes = static_cast<u32>(utf8.size());
    std::fill_n(std::ranges::copy(utf8, m_utf8.begin()).out, lanes::overrun, 0x80);
    m_size = lanes::decode(m_text.trie(), m_utf8.data(), m_bytes, symbols());
    std::fill_n(symbols() + m_size, 2, m_text.trie().symbolOf('\n'));
    u32* const slots = m_slots.data();
    lanes::prepare(m_text.trie(), mode, symbols(), m_size + 1, m_steps.data(), slots);
    m_walkCount = lanes::filter(slots, mode == Mode::Words ? none : 0, m_size,
                                {{positions.data(), m_picks.starts.data()}, {slots, slots}});
}

const u32* Batch::locate() {
    lanes::locate(m_utf8.data(), m_bytes, m_offsets.data());
    m_offsets[m_size] = m_bytes;
    return m_offsets.data();
}

/// Calls onLevel(length, walks) for each length, when `m_entries` tells what those walks have found of it.
template <class OnLevel>
void Batch::walk(u32* costs, OnLevel onLevel) {
    u32* const starts = m_starts.data();
    u32* const slots = m_slots.data();
    const u32* const firstStarts = m_picks.starts.data();
    for (u32 walk = 0, count = m_walkCount; walk < count; ++walk)
        starts[walk] = walk << 16 | firstStarts[walk];
    for (u32 depth = 0, walks = m_walkCount; walks != 0; ++depth) {
        lanes::advance(m_text.trie().nodes, m_steps.data() + depth, {walks, starts, slots, m_entries.data(), costs});
        onLevel(depth + 1, walks);
        walks = lanes::filter(slots, 0, walks, {{starts, starts}, {slots, slots}});
    }
}

void Batch::makeRoomForHits(u32 hits) {
    if (m_hits.starts.size() < hits + room)
        for (std::vector<u32>* column : {&m_hits.starts, &m_hits.entries, &m_hits.costs})
            column->resize(2 * std::size_t{hits + room});
}

std::span<const EntryId> Batch::findEntries() {
    u32 hits = 0;
    walk(nullptr, [&](u32 /*length*/, u32 walks) {
        makeRoomForHits(hits);
        hits += lanes::filter(m_entries.data(), none, walks, {{m_entries.data(), &m_hits.entries[hits]}});
    });
    return {reinterpret_cast<const EntryId*>(m_hits.entries.data()), hits};
}

void Batch::priceCandidates() {
    for (auto& column : m_short)
        std::fill_n(column.begin(), m_size, Priced{});
    linkLongerThan(shortLength);
}

u32 Batch::linkLongerThan(u32 shortest) {
    u32 hits = 0;
    m_firstHitOfLevel.assign(1, 0);
    walk(m_costs.data(), [&](u32 length, u32 walks) {
        makeRoomForHits(hits);
        if (length <= shortest) {
            for (u32 walk = 0; walk < walks; ++walk)
                m_short[length - 1][static_cast<u16>(m_starts[walk])] = {EntryId{m_entries[walk]}, m_costs[walk]};
        } else {
            hits += lanes::filter(m_entries.data(), none, walks,
                                  {{m_starts.data(), &m_hits.starts[hits]},
                                   {m_entries.data(), &m_hits.entries[hits]},
                                   {m_costs.data(), &m_hits.costs[hits]}});
        }
        m_firstHitOfLevel.push_back(hits);
    });
    std::fill_n(m_firstHit.begin(), m_size, none);
    m_links.resize(m_hits.starts.size());
    for (auto length = static_cast<u32>(m_firstHitOfLevel.size() - 1); length != 0; --length)
        for (u32 hit = m_firstHitOfLevel[length - 1], end = m_firstHitOfLevel[length]; hit < end; ++hit)
            m_links[hit] = {std::exchange(m_firstHit[static_cast<u16>(m_hits.starts[hit])], hit), length};
    return hits;
}

void Batch::findLongest() {
    u32* const ends = m_picks.ends.data();
    u32* const entries = m_picks.entries.data();
    const u32* const starts = m_picks.starts.data();
    makeRoomForHits(0);
    u32* const hitStarts = m_hits.starts.data();
    u32* const hitEntries = m_hits.entries.data();
    walk(nullptr, [&](u32 length, u32 walks) {
        if (length == 1) { // Every walk is still in its place.
            std::copy_n(m_entries.data(), walks, entries);
            std::transform(starts, starts + walks, ends, [](u32 start) { return start + 1; });
            return;
        }
        const u32 hits = lanes::filter(m_entries.data(), none, walks,
                                       {{m_starts.data(), hitStarts}, {m_entries.data(), hitEntries}});
        for (u32 hit = 0; hit < hits; ++hit) {
            const u32 start = hitStarts[hit];
            entries[start >> 16] = hitEntries[hit];
            ends[start >> 16] = static_cast<u16>(start) + length;
        }
    });
}

u32 Batch::pickLongest() {
    findLongest();
    auto& [starts, ends, entries] = m_picks;
    return lanes::filter(
        entries.data(), none, m_walkCount,
        {{starts.data(), starts.data()}, {ends.data(), ends.data()}, {entries.data(), entries.data()}});
}

u32 Batch::pickRuns() {
    findLongest();
    const Symbol* const text = symbols();
    u32* const keys = m_slots.data();
    u32* const runEnds = m_starts.data();
    for (std::ptrdiff_t i = 0, size = m_size; i <= size; ++i)
        keys[i] = ~text[i - 1].bits & text[i].bits & WhiteSpace;
    lanes::filter(keys, 0, m_size + 1, {{positions.data(), runEnds}});
    u32* const starts = m_picks.starts.data();
    u32* const ends = m_picks.ends.data();
    u32* const entries = m_picks.entries.data();
    for (std::size_t run = 0, runs = m_walkCount; run < runs; ++run) {
        entries[run] |= maskOf(ends[run] != runEnds[run]);
        keys[run] = ~entries[run] | (runEnds[run] - starts[run] - 1); // 0 for a single character that is no entry.
    }
    return lanes::filter(keys, 0, m_walkCount, {{starts, starts}, {runEnds, ends}, {entries, entries}});
}

} // namespace hansift
