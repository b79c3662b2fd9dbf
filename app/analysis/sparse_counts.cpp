#include "app/analysis/sparse_counts.h"

#include <algorithm>

namespace hansift {

std::vector<EntryCount> EntryCounter::count(std::span<const Span> matches) const {
    std::vector<u32>& scratch = m_counts.mine();
    scratch.resize(m_entryCount);
    const std::span<u32> counts = scratch;

    // No branch could predict which matches are firsts, so each is noted, and the note kept or written over.
    std::vector<u32> firsts(matches.size());
    std::vector<EntryCount> found;
    found.reserve(std::min<std::size_t>(matches.size(), m_entryCount)); // Nothing may throw while counts are left.
    std::size_t distinct = 0;
    for (u32 index = 0; index < matches.size(); ++index) {
        firsts[distinct] = index;
        distinct += counts[indexOf(matches[index].entry)]++ == 0 ? 1 : 0;
    }
    for (const u32 index : std::span(firsts).first(distinct))
        found.push_back({matches[index], std::exchange(counts[indexOf(matches[index].entry)], 0)});
    return found;
}

} // namespace hansift
