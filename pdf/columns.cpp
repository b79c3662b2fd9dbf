#include "pdf/columns.h"

#include <algorithm>
#include <cmath>

namespace hansift::pdf {
namespace {

bool haveSameMargins(const Line& a, const Line& b) {
    return isColumnWide(a) && isColumnWide(b) && std::abs(a.right - b.right) < a.size &&
           std::abs(a.left - b.left) < 2.5F * a.size && b.y - a.y < 2.2F * a.size;
}

} // namespace

bool standsUnder(const Line& upper, const Line& lower) {
    const float leading = (lower.y - upper.y) / upper.size;
    // The short last line of a paragraph may end before the indented first one starts.
    const float indent = isColumnWide(upper) ? 4 * upper.size : 0;
    // Text recognition guesses the size of each line anew.
    const float tolerance = isColumnWide(upper) && leading < 2 ? 0.35F : 0.12F;
    return upper.direction == lower.direction && leading > 0.7F && leading < 3.2F && lower.left < upper.right &&
           upper.left - indent < lower.right && std::abs(upper.size - lower.size) <= tolerance * upper.size;
}

void gatherColumns(std::span<Line> lines) {
    constexpr std::size_t reach = 150;
    bool isGathering = false;
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        const Line& upper = lines[at];
        if (!isGathering && !isColumnWide(upper))
            continue;
        const std::span ahead = lines.subspan(at + 1, std::min(reach, lines.size() - at - 1));
        const auto lower = std::ranges::find_if(ahead, [&](const Line& line) { return standsUnder(upper, line); });
        const auto isCellBeside = [&](const Line& line) {
            return std::abs(line.y - upper.y) < upper.size && !isColumnWide(line);
        };
        const bool startsColumn = lower != ahead.end() && lower != ahead.begin() && haveSameMargins(upper, *lower) &&
                                  std::none_of(ahead.begin(), lower, isCellBeside) &&
                                  (at == 0 || !isCellBeside(lines[at - 1]));
        isGathering = startsColumn || (isGathering && lower != ahead.end());
        if (isGathering)
            std::rotate(ahead.begin(), lower, lower + 1);
    }
}

} // namespace hansift::pdf
