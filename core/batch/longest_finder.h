#pragma once

#include "core/batch/batch.h"
#include "core/walker.h"

namespace hansift {

/// Keeps the longest candidate of each walk, which is all that Mode::Longest and Mode::Words need.
class LongestFinder : public BatchFinder {
public:
    using BatchFinder::BatchFinder;

    template <class Visit>
    void forEachLongest(Visit&& visit) {
        visitFirst(keepFound(walk()), visit);
    }

    template <class Visit>
    void forEachRun(Visit&& visit) {
        visitFirst(keepRuns(walk()), visit);
    }

private:
    // These return how many candidates there are now.
    u32 walk();
    u32 keepFound(u32 count);
    u32 keepRuns(u32 count);

    template <class Visit>
    void visitFirst(u32 count, Visit& visit) const {
        for (std::size_t i = 0; i < count; ++i)
            visit(Candidate{m_starts[i], m_ends[i], EntryId{m_entries[i]}});
    }

    // By candidate.
    Batch::Column<> m_starts{};
    Batch::Column<> m_ends{};
    Batch::Column<> m_entries{};
    // For use within a call.
    Batch::Column<> m_spare{};
    Batch::Column<> m_otherSpare{};
};

} // namespace hansift
