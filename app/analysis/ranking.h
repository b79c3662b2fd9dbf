#pragma once

#include "app/analysis/sparse_counts.h"

namespace hansift {

/// How often something with a number was found: an entry, a category or a word.
using Count = SparseCounts<u32>::Count;

/// Sorts the highest first, and then by id.
void rank(std::vector<Count>& counts);
/// The totals that are not 0, in that order. Their ids are their places.
std::vector<Count> ranked(std::span<const u64> totals);

} // namespace hansift
