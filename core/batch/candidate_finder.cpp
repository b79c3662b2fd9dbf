#include "core/batch/candidate_finder.h"

#include <algorithm>
#include <utility>

namespace hansift {

void CandidateFinder::makeRoomAfter(u32 hits) {
    if (m_entries.size() < hits + Batch::room)
        for (std::vector<u32>* column : {&m_walks, &m_entries, &m_costs})
            column->resize(2 * std::size_t{hits + Batch::room});
}

std::span<const EntryId> CandidateFinder::findEntries() {
    u32 hits = 0;
    batch().walk(false, [&](const Batch::Level& level) {
        makeRoomAfter(hits);
        hits += vectorLoops::filter(level.entries, none, level.count, {{level.entries, &m_entries[hits]}});
    });
    return {reinterpret_cast<const EntryId*>(m_entries.data()), hits};
}

void CandidateFinder::findByStart() {
    m_size = end();
    for (auto& column : m_short)
        std::fill_n(column.begin(), m_size, Priced{});
    linkLongerThan(shortLength);
}

u32 CandidateFinder::linkLongerThan(u32 shortest) {
    u32 hits = 0;
    m_firstHitOfLevel.assign(1, 0);
    batch().walk(true, [&](const Batch::Level level) {
        if (level.length <= shortest) {
            auto& byStart = m_short[level.length - 1];
            for (std::size_t i = 0; i < level.count; ++i)
                byStart[Batch::startOfWalk(level.walks[i])] = {EntryId{level.entries[i]}, level.costs[i]};
        } else {
            makeRoomAfter(hits);
            hits += vectorLoops::filter(
                level.entries, none, level.count,
                {{level.walks, &m_walks[hits]}, {level.entries, &m_entries[hits]}, {level.costs, &m_costs[hits]}});
        }
        m_firstHitOfLevel.push_back(hits);
    });
    std::fill_n(m_firstHit.begin(), end(), none);
    m_links.resize(m_entries.size());
    for (auto length = static_cast<u32>(m_firstHitOfLevel.size() - 1); length != 0; --length)
        for (u32 hit = m_firstHitOfLevel[length - 1], last = m_firstHitOfLevel[length]; hit < last; ++hit)
            m_links[hit] = {std::exchange(m_firstHit[Batch::startOfWalk(m_walks[hit])], hit), length};
    return hits;
}

} // namespace hansift
