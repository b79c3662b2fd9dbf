#pragma once

#include "core/choose.h"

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
    /// Few enough that the working arrays stay in the first-level cache.
    static constexpr u32 maxBytes = 3072;

    explicit Batch(const Trie& trie);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    /// Finds the candidates of valid UTF-8 that runs from one cut point to another.
    void load(std::string_view utf8, Mode mode);

    const SymbolText& text() const { return m_text; }
    u32 begin() const { return 0; }
    u32 end() const { return m_size; }
    u32 byteOffset(u32 position) const { return m_offsets[position]; }
    /// The entry of each candidate, in no order.
    std::span<const EntryId> entries() const {
        return {reinterpret_cast<const EntryId*>(m_hits.entries.data()), m_hitCount};
    }

    /// Must come before forEachCandidate() and forEachCandidateAt().
    void linkCandidates();

    template <class Visit>
    void forEachCandidateAt(u32 start, Visit&& visit) const {
        for (u32 hit = m_firstHit[start]; hit != none; hit = m_links[hit].next) {
            const u32 length = m_links[hit].length;
            visit(Candidate{start, start + length, EntryId{m_hits.entries[hit]}, m_hits.costs[hit], length});
        }
    }

    template <class Visit>
    void forEachCandidate(Visit&& visit) const {
        for (u32 start = 0; start < m_size; ++start)
            forEachCandidateAt(start, visit);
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
    /// Vector code reads and writes up to a register's width beyond the end.
    static constexpr u32 room = maxBytes + 128;
    static constexpr u32 lookBehind = 16;

    using Column = std::vector<u32>;
    struct Link {
        u32 next;
        u32 length;
    };

    Symbol* symbols() { return m_symbols.data() + lookBehind; }
    u32 startWalks(Mode mode);
    void walk(u32 walks, bool needsCosts);
    void markLongest();
    u32 pickLongest();
    u32 pickRuns();

    template <class Visit>
    void visitPicked(u32 count, Visit& visit) const {
        const u32* starts = m_starts.data();
        const u32* ends = m_ends.data();
        const u32* entries = m_entries.data();
        for (u32 i = 0; i < count; ++i)
            visit(Candidate{starts[i], ends[i], EntryId{entries[i]}});
    }

    // By position.
    std::vector<Symbol> m_symbols = std::vector<Symbol>(lookBehind + room);
    Column m_offsets = Column(room);
    Column m_inner = Column(room); ///< All ones where the position is inside a unit, else 0.
    Column m_firstHit = Column(room);
    Column m_longestEnds = Column(room);
    Column m_longestEntries = Column(room);
    // By walk, and later by picked candidate.
    Column m_starts = Column(room);
    Column m_slots = Column(room);
    Column m_ends = Column(room);
    Column m_entries = Column(room);
    Column m_costs = Column(room);
    // By hit: the candidates, ordered by length and then by start.
    struct {
        Column starts;
        Column entries;
        Column costs;
    } m_hits;
    std::vector<Link> m_links;
    Column m_firstHitOfLevel;

    SymbolText m_text;
    u32 m_size = 0;
    u32 m_hitCount = 0;
};

} // namespace hansift
