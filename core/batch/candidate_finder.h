#pragma once

#include "core/batch/batch.h"
#include "core/walker.h"

#include <vector>

namespace hansift {

/// Keeps every candidate, for Mode::All and Mode::Segment.
class CandidateFinder : public BatchFinder {
public:
    using BatchFinder::BatchFinder;

    // One of these three walks the batch.
    /// The entry of each candidate, in no order.
    std::span<const EntryId> findEntries();
    /// For forEachCandidate(). Returns their number.
    u32 findInOrder() { return linkLongerThan(0); }
    /// For forEachCandidateAt().
    void findByStart();

    template <class Visit>
    void forEachCandidate(Visit&& visit) const {
        for (u32 start = 0, size = end(); start < size; ++start)
            visitLinked(start, visit);
    }

    template <class Visit>
    void forEachCandidateAt(u32 start, Visit&& visit) const {
        for (u32 length = 1; length <= shortLength; ++length) {
            const auto [entry, cost] = m_short[length - 1][start];
            if (length == 1 || start + length <= m_size)
                visit(Candidate{start, start + length, entry, cost, length});
        }
        visitLinked(start, visit);
    }

private:
    /// Most candidates are no longer. Pricing them at every start, found or not, beats a branch.
    static constexpr u32 shortLength = 2;

    struct Priced {
        EntryId entry = EntryId::None;
        u32 cost = prohibitiveCost;
    };
    struct Link {
        u32 next;
        u32 length;
    };

    void makeRoomAfter(u32 hits);
    u32 linkLongerThan(u32 shortest);

    template <class Visit>
    void visitLinked(u32 start, Visit& visit) const {
        for (u32 hit = m_firstHit[start]; hit != none; hit = m_links[hit].next) {
            const u32 length = m_links[hit].length;
            visit(Candidate{start, start + length, EntryId{m_entries[hit]}, m_costs[hit], length});
        }
    }

    // By position.
    Batch::Column<> m_firstHit{};
    std::array<Batch::Column<Priced>, shortLength> m_short;
    u32 m_size = 0;
    // By hit: the other candidates, ordered by length and then by start.
    std::vector<u32> m_walks;
    std::vector<u32> m_entries;
    std::vector<u32> m_costs;
    std::vector<Link> m_links;
    std::vector<u32> m_firstHitOfLevel;
};

} // namespace hansift
