#pragma once

#include "core/choose.h"
#include "core/lanes.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace hansift {

/// A Text of decoded characters, whose positions count them.
class SymbolText {
public:
    SymbolText(const Trie& trie, const Symbol* symbols) : m_trie(trie), m_symbols(symbols) {}

    const Trie& trie() const { return m_trie; }
    Character at(u32 position) const { return {m_symbols[static_cast<i32>(position)], position + 1}; }
    u32 previous(u32 position) const { return position - 1; }

private:
    Trie m_trie;
    const Symbol* m_symbols;
};

/// The Finder (see choose.h) for a CPU core. Walking the trie from one start after another, a core mispredicts a branch
/// on almost every word. A batch advances the walks from all of its starts together, a level at a time, without any.
class Batch {
public:
    /// Enough to keep many fetches of nodes under way, and few enough to leave the cache to them.
    static constexpr u32 maxBytes = 6144;
    static_assert(maxBytes < 1U << 16);

    explicit Batch(const Trie& trie);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    /// Takes valid UTF-8 that runs from one cut point to another. Its candidates can be asked for once.
    void load(std::string_view utf8, Mode mode);

    const SymbolText& text() const { return m_text; }
    u32 begin() const { return 0; }
    u32 end() const { return m_size; }
    /// The offset in bytes of each position, up to end().
    const u32* locate();

    /// The entry of each candidate, in no order.
    std::span<const EntryId> findEntries();
    /// Must come before forEachCandidate(). Returns their number.
    u32 linkCandidates() { return linkLongerThan(0); }
    /// Must come before forEachCandidateAt().
    void priceCandidates();

    template <class Visit>
    void forEachCandidateAt(u32 start, Visit&& visit) const {
        for (u32 length = 1; length <= shortLength; ++length) {
            const auto [entry, cost] = m_short[length - 1][start];
            if (length == 1 || start + length <= m_size)
                visit(Candidate{start, start + length, entry, cost, length});
        }
        visitLinked(start, visit);
    }

    template <class Visit>
    void forEachCandidate(Visit&& visit) const {
        for (u32 start = 0; start < m_size; ++start)
            visitLinked(start, visit);
    }

    template <class Visit>
    void forEachLongest(Visit&& visit) {
        visitPicked(pickLongest(), visit);
    }

    template <class Visit>
    void forEachRun(Visit&& visit) {
        visitPicked(pickRuns(), visit);
    }

private:
    static constexpr u32 none = ~0U;
    static constexpr u32 lookBehind = 16;
    static constexpr u32 room = lookBehind + maxBytes + 2 + lanes::overrun;
    /// Most candidates are no longer. Pricing them at every start, found or not, beats a branch.
    static constexpr u32 shortLength = 2;

    /// Aligned, as a vector across two cache lines costs as much as two.
    template <class T = u32>
    struct alignas(64) Column : std::array<T, room> {};
    struct Priced {
        EntryId entry = EntryId::None;
        u32 cost = prohibitiveCost;
    };
    struct Link {
        u32 next;
        u32 length;
    };

    Symbol* symbols() { return m_symbols.data() + lookBehind; }
    template <class OnLevel>
    void walk(u32* costs, OnLevel onLevel);
    void makeRoomForHits(u32 hits);
    u32 linkLongerThan(u32 shortest);
    void findLongest();
    u32 pickLongest();
    u32 pickRuns();

    template <class Visit>
    void visitLinked(u32 start, Visit& visit) const {
        for (u32 hit = m_firstHit[start]; hit != none; hit = m_links[hit].next) {
            const u32 length = m_links[hit].length;
            visit(Candidate{start, start + length, EntryId{m_hits.entries[hit]}, m_hits.costs[hit], length});
        }
    }

    template <class Visit>
    void visitPicked(u32 count, Visit& visit) const {
        const u32* starts = m_picks.starts.data();
        const u32* ends = m_picks.ends.data();
        const u32* entries = m_picks.entries.data();
        for (u32 i = 0; i < count; ++i)
            visit(Candidate{starts[i], ends[i], EntryId{entries[i]}});
    }

    Column<u8> m_utf8{};
    // By position.
    Column<Symbol> m_symbols{};
    Column<lanes::Step> m_steps{};
    Column<> m_offsets{};
    Column<> m_firstHit{};
    std::array<Column<Priced>, shortLength> m_short;
    // By walk, of those that go on. The high half of a start is the walk's index in `m_picks`.
    Column<> m_starts{};
    Column<> m_slots{};
    Column<> m_entries{};
    Column<> m_costs{};
    // By walk, of all: the longest candidate of each.
    struct {
        Column<> starts{};
        Column<> ends{};
        Column<> entries{};
    } m_picks;
    // By hit: the candidates, ordered by length and then by start.
    struct {
        std::vector<u32> starts;
        std::vector<u32> entries;
        std::vector<u32> costs;
    } m_hits;
    std::vector<Link> m_links;
    std::vector<u32> m_firstHitOfLevel;

    SymbolText m_text;
    u32 m_bytes = 0;
    u32 m_size = 0;
    u32 m_walkCount = 0;
};

} // namespace hansift
