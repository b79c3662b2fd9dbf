#pragma once

#include "app/viewer/block_index.h"

namespace hansift {

enum class Direction { Forward, Backward };

/// The nearest occurrence beyond `from`, through all texts and round the end. It waits for what is still being matched.
std::optional<Location> search(const std::shared_ptr<const BlockIndex>& blockIndex, const Sought& sought, Location from,
                               Direction direction, const std::stop_token& stop = {});

} // namespace hansift
