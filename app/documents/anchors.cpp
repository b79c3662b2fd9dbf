#include "app/documents/anchors.h"

#include <algorithm>

namespace hansift {

std::optional<Anchor> Anchors::at(AnchorKind kind, u64 line, u64 column) const {
    const auto placeOf = [](const Anchor& anchor) { return std::pair(anchor.line, anchor.column); };
    const auto later = std::ranges::upper_bound(all(kind), std::pair(line, column), {}, placeOf);
    return later == all(kind).begin() ? std::nullopt : std::optional(later[-1]);
}

std::size_t Anchors::bytes() const {
    std::size_t count = 0;
    for (const std::vector<Anchor>& anchors : m_byKind)
        count += anchors.capacity();
    return count * sizeof(Anchor);
}

} // namespace hansift
