#pragma once

#include "app/engine/job.h"

#include <variant>

namespace hansift {

/// Code points of one text, counted from 0. The end is exclusive.
struct Range {
    u64 start = 0;
    u64 end = 0;

    u64 length() const { return end - start; }
    bool isEmpty() const { return start == end; }
    bool contains(u64 offset) const { return start <= offset && offset < end; }
    bool overlaps(const Range& other) const { return start < other.end && other.start < end; }
    friend auto operator<=>(const Range&, const Range&) = default;
};

struct Location {
    TextId text{};
    Range range;

    friend bool operator==(const Location&, const Location&) = default;
};

struct AnyMatch {};
/// What is looked for: any match, the matches of one entry, or some text in either case.
using Sought = std::variant<AnyMatch, EntryId, QString>;

} // namespace hansift
