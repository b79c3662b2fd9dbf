#pragma once

#include "pdf/page.h"

#include <span>

namespace hansift::pdf {

/// In ems. Shorter lines are wrapped only in a table.
constexpr float narrowestColumn = 13;

inline bool isColumnWide(const Line& line) {
    return line.right - line.left >= narrowestColumn * line.size;
}

/// Whether `lower` stands where the next line of the same column or cell would.
bool standsUnder(const Line& upper, const Line& lower);

/// Most programs draw a column from top to bottom, but some draw row by row across the page. This moves the lines of
/// such a column together.
void gatherColumns(std::span<Line> lines);

} // namespace hansift::pdf
