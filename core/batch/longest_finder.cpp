#include "core/batch/longest_finder.h"

namespace hansift {

u32 LongestFinder::walk() {
    u32 walks = 0;
    batch().walk(false, [&](const Batch::Level level) {
        if (level.length == 1) {
            walks = level.count;
            for (std::size_t i = 0; i < level.count; ++i) {
                m_starts[i] = Batch::startOfWalk(level.walks[i]);
                m_ends[i] = m_starts[i] + 1;
                m_entries[i] = level.entries[i];
            }
            return;
        }
        u32* const luckyWalks = m_spare.data();
        u32* const entries = m_otherSpare.data();
        const u32 hits = vectorLoops::filter(level.entries, none, level.count,
                                             {{level.walks, luckyWalks}, {level.entries, entries}});
        for (std::size_t hit = 0; hit < hits; ++hit) {
            const u32 walk = luckyWalks[hit];
            m_entries[Batch::indexOfWalk(walk)] = entries[hit];
            m_ends[Batch::indexOfWalk(walk)] = Batch::startOfWalk(walk) + level.length;
        }
    });
    return walks;
}

u32 LongestFinder::keepFound(u32 count) {
    u32* const starts = m_starts.data();
    u32* const ends = m_ends.data();
    u32* const entries = m_entries.data();
    return vectorLoops::filter(entries, none, count, {{starts, starts}, {ends, ends}, {entries, entries}});
}

/// Stretches each candidate to the end of its run, and takes its entry away if it fell short of that.
u32 LongestFinder::keepRuns(u32 count) {
    const Symbol* const symbols = text().symbols();
    u32* const runEnds = m_spare.data();
    for (std::ptrdiff_t i = 0, size = end(); i <= size; ++i)
        runEnds[i] = ~symbols[i - 1].bits & symbols[i].bits & WhiteSpace;
    vectorLoops::filter(runEnds, 0, end() + 1, {{Batch::positions(), runEnds}});

    u32* const starts = m_starts.data();
    u32* const entries = m_entries.data();
    u32* const isWorthVisit = m_otherSpare.data(); // A single character that is no entry is not.
    for (std::size_t run = 0; run < count; ++run) {
        entries[run] |= maskOf(m_ends[run] != runEnds[run]);
        isWorthVisit[run] = ~entries[run] | (runEnds[run] - starts[run] - 1);
    }
    return vectorLoops::filter(isWorthVisit, 0, count,
                               {{starts, starts}, {runEnds, m_ends.data()}, {entries, entries}});
}

} // namespace hansift
