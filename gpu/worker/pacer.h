#pragma once

#include "gpu/kernel/slice.h"

#include <algorithm>
#include <chrono>

namespace hansift::gpu {

/// Sizes launches by the speed of those before, to keep far from the watchdog's 2 s.
class Pacer {
public:
    /// One tile on each multiprocessor takes no longer than a single tile, so that is where it starts and stops.
    Pacer(Mode mode, u32 multiprocessors) : m_aim(aimFor(mode)), m_fewest(multiprocessors), m_tiles(multiprocessors) {}

    u32 tilesToLaunch(u32 tilesLeft, u32 blocks) const {
        const u32 most = std::min(m_tiles, blocks * maxTilesPerBlock);
        if (tilesLeft <= most)
            return tilesLeft;
        // A launch lasts as long as its busiest block, so all get the same. The last launch is left a fair share.
        const u32 launches = (tilesLeft + most - 1) / most;
        const u32 even = (tilesLeft + launches - 1) / launches;
        return even < blocks ? even : even - even % blocks;
    }

    void record(u32 tiles, std::chrono::nanoseconds time) {
        const u64 fitting = u64{tiles} * m_aim.count() / std::max<u64>(time.count(), 1);
        // A few tiles say little about many, so it grows by steps.
        const u64 proven = std::max<u64>(m_tiles, u64{std::min(tiles, m_tiles)} * 8);
        m_tiles = static_cast<u32>(std::max<u64>(m_fewest, std::min(fitting, proven)));
    }

private:
    /// So short that a launch stays under 100 ms even if the worst text comes next. That takes about 150 times as long
    /// as prose, but far less in Mode::Words, which walks from no start inside a word.
    static std::chrono::nanoseconds aimFor(Mode mode) {
        return std::chrono::microseconds(mode == Mode::Words ? 1000 : 500);
    }

    std::chrono::nanoseconds m_aim;
    u32 m_fewest;
    u32 m_tiles;
};

} // namespace hansift::gpu
