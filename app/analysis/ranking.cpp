#include "app/analysis/ranking.h"

#include <array>
#include <numeric>

namespace hansift {
namespace {

/// A stable sort, a byte of the key at a time.
template <class Key>
void radixSort(std::vector<Count>& counts, u64 usedBits, Key key) {
    std::vector<Count> sorted(counts.size());
    for (u32 shift = 0; shift < 64 && usedBits >> shift != 0; shift += 8) {
        std::array<u32, 256> places{};
        for (const Count& row : counts)
            ++places[key(row) >> shift & 0xFF];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const Count& row : counts)
            sorted[places[key(row) >> shift & 0xFF]++] = row;
        counts.swap(sorted);
    }
}

} // namespace

/// With std::sort, this would take longer than matching does.
void rank(std::vector<Count>& counts) {
    Count used{};
    for (const auto& [id, count] : counts)
        used = {used.id | id, used.count | count};
    radixSort(counts, used.id, [](const Count& row) { return u64{row.id}; });
    radixSort(counts, used.count, [](const Count& row) { return ~row.count; });
}

std::vector<Count> ranked(std::span<const u64> totals) {
    std::vector<Count> counts;
    for (u32 id = 0; id < totals.size(); ++id)
        if (totals[id] != 0)
            counts.push_back({id, totals[id]});
    rank(counts);
    return counts;
}

} // namespace hansift
