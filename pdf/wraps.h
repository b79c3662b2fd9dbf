#pragma once

#include "pdf/page.h"

#include <span>

namespace hansift::pdf {

struct LinkedLine {
    const Line* line;
    u32 page; ///< Counted from 1.
    /// The later line on which the paragraph goes on, or null if it ends here.
    const LinkedLine* continuation = nullptr;
    bool isContinuation = false;
};

/// Finds out which lines end only because there was no more room. Gives all lines, in their order.
std::vector<LinkedLine> linkWraps(std::span<const Page> pages);

} // namespace hansift::pdf
