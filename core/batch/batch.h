#pragma once

#include "core/batch/vector_loops.h"
#include "core/text.h"

#include <array>
#include <span>
#include <string_view>

namespace hansift {

/// A Text of decoded characters, whose positions count them.
class SymbolText {
public:
    SymbolText(const Trie& trie, const Symbol* symbols) : m_trie(trie), m_symbols(symbols) {}

    const Trie& trie() const { return m_trie; }
    const Symbol* symbols() const { return m_symbols; }
    Character at(u32 position) const { return {m_symbols[static_cast<i32>(position)], position + 1}; }
    u32 previous(u32 position) const { return position - 1; }

private:
    Trie m_trie;
    const Symbol* m_symbols;
};

/// A stretch of text as a CPU core walks it. Walking the trie from one start after another, a core mispredicts a branch
/// on almost every word. A batch advances the walks from all of its starts together, a level at a time, without any.
class Batch {
public:
    /// Enough to keep many fetches of nodes under way, and few enough to leave the cache to them.
    static constexpr u32 maxBytes = 6144;
    static constexpr u32 lookBehind = 16;
    static constexpr u32 room = lookBehind + maxBytes + 2 + vectorLoops::overrun;

    /// A value for each position or walk. Aligned, as a vector across two cache lines costs as much as two.
    template <class T = u32>
    struct alignas(64) Column : std::array<T, room> {};

    /// What the walks that have come `length` characters have found there.
    struct Level {
        u32 length;
        u32 count;
        const u32* walks; ///< See indexOfWalk() and startOfWalk().
        const u32* entries;
        const u32* costs;
    };
    static_assert(maxBytes < 1U << 16);
    static u32 indexOfWalk(u32 walk) { return walk >> 16; }
    static u32 startOfWalk(u32 walk) { return static_cast<u16>(walk); }
    /// 0, 1, 2 and so on, to filter by.
    static const u32* positions();

    explicit Batch(const Trie& trie);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    /// Takes valid UTF-8 that runs from one cut point to another. In Mode::Words, a walk starts at each run and stays
    /// within it. Else one starts wherever it may find something.
    void load(std::string_view utf8, Mode mode);

    const SymbolText& text() const { return m_text; }
    u32 size() const { return m_size; }
    /// The offset in bytes of each position, up to size().
    const u32* locate();

    /// Calls onLevel(level) for each length. The first level has all walks, by their index. Only once for a load.
    template <class OnLevel>
    void walk(bool needsCosts, OnLevel onLevel) {
        u32* const walks = m_walks.data();
        u32* const slots = m_slots.data();
        u32* const costs = needsCosts ? m_costs.data() : nullptr;
        for (u32 depth = 0; m_walkCount != 0; ++depth) {
            vectorLoops::advance(m_text.trie().nodes, &m_steps[depth],
                                 {m_walkCount, walks, slots, m_entries.data(), costs});
            onLevel(Level{depth + 1, m_walkCount, walks, m_entries.data(), costs});
            m_walkCount = vectorLoops::filter(slots, 0, m_walkCount, {{walks, walks}, {slots, slots}});
        }
    }

private:
    Symbol* symbols() { return &m_symbols[lookBehind]; }

    Column<u8> m_utf8{};
    // By position.
    Column<Symbol> m_symbols{};
    Column<vectorLoops::Step> m_steps{};
    Column<> m_offsets{};
    // Of the walks that go on.
    Column<> m_walks{};
    Column<> m_slots{};
    Column<> m_entries{};
    Column<> m_costs{};

    SymbolText m_text;
    u32 m_bytes = 0;
    u32 m_size = 0;
    u32 m_walkCount = 0;
};

/// What the Finders (see choose.h) of a batch have in common.
class BatchFinder {
public:
    explicit BatchFinder(Batch& batch) : m_batch(batch) {}

    const SymbolText& text() const { return m_batch.text(); }
    u32 begin() const { return 0; }
    u32 end() const { return m_batch.size(); }

protected:
    static constexpr u32 none = indexOf(EntryId::None);

    Batch& batch() const { return m_batch; }

private:
    Batch& m_batch;
};

} // namespace hansift
