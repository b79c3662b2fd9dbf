#pragma once

#include "app/viewer/block_index.h"

#include <variant>

namespace hansift {

struct AnyMatch {};
/// What is looked for: any match, the matches of one entry, or some text in either case.
using Sought = std::variant<AnyMatch, EntryId, QString>;

enum class Direction { Forward, Backward };

/// The nearest occurrence beyond `from`, through all texts and round the end. It waits for what is still being matched.
std::optional<Location> search(const std::shared_ptr<const BlockIndex>& blockIndex, const Sought& sought, Location from,
                               Direction direction, const std::stop_token& stop = {});

} // namespace hansift
