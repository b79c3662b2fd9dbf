#pragma once

#include "core/scanner.h"

#include <chrono>
#include <functional>
#include <string>

namespace hansift {

/// What a job wants of its backend.
enum class Output : u32 { Totals, Spans };

/// How often each entry matched, indexed by entry.
using Totals = std::vector<u64>;

using Duration = std::chrono::nanoseconds;

/// How long a backend was busy with each stage. Stages overlap, and on the CPU so do threads.
struct BackendTimes {
    Duration copyIn{};
    Duration match{};
    Duration copyOut{};
};

/// One job's use of one backend. Each of the job's threads has a lane to itself, and lanes run side by side.
class Matcher {
public:
    using Normalize = std::function<std::string(std::string_view)>;

    class Lane {
    public:
        virtual ~Lane() = default;

        /// A chunk that lies in here is matched without being copied. Any other is matched too.
        virtual std::span<char> buffer() = 0;
        /// For Output::Totals.
        virtual void count(const Chunk& chunk) = 0;
        /// Counts bytes as they were read, where the backend can check them at no cost to the CPU. The few stretches
        /// that hold invisible characters are counted as `normalize` returns them. If the backend can't check, or the
        /// bytes may be malformed, it counts nothing and returns false.
        virtual bool countUnchecked(std::string_view /*bytes*/, const Normalize& /*normalize*/) { return false; }
        /// For Output::Spans: the matches in text order. They are the caller's until the next call.
        virtual std::span<Span> find(const Chunk& chunk) = 0;
    };

    virtual ~Matcher() = default;

    virtual u32 laneCount() const = 0;
    virtual Lane& lane(u32 index) = 0;

    // Once the lanes are idle:
    virtual Totals totals() const = 0;
    virtual BackendTimes times() const = 0;
};

} // namespace hansift
