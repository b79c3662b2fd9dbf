#pragma once

#include "core/types.h"

#include <algorithm>
#include <chrono>

namespace hansift::gpu {

/// Sizes launches by the speed of those before, to keep far from the watchdog's 2 s.
class Pacer {
public:
    /// The worst text takes about 230 times as long as prose, so a launch stays under 100 ms even if that comes next.
    static constexpr std::chrono::microseconds aim{350};

    /// One tile on each multiprocessor takes no longer than a single tile, so that is where it starts and stops.
    explicit Pacer(u32 multiprocessors) : m_fewest(multiprocessors), m_tiles(multiprocessors) {}

    u32 tilesPerLaunch() const { return m_tiles; }

    void record(u32 tiles, std::chrono::nanoseconds time) {
        const u64 fitting = u64{tiles} * std::chrono::nanoseconds(aim).count() / std::max<u64>(time.count(), 1);
        // A few tiles say little about many, so it grows by steps.
        const u64 proven = std::max<u64>(m_tiles, u64{std::min(tiles, m_tiles)} * 8);
        m_tiles = static_cast<u32>(std::max<u64>(m_fewest, std::min(fitting, proven)));
    }

private:
    u32 m_fewest;
    u32 m_tiles;
};

} // namespace hansift::gpu
