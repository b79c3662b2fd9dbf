#pragma once

#include "pdf/page.h"
#include "pdf/protocol.h"

#include <functional>
#include <string_view>

namespace hansift::pdf {

struct DrawnPage {
    std::vector<Glyph> glyphs; ///< In the order of drawing.
    std::vector<Rule> rules;
    float height = 0;
    bool hasPicture = false;
    bool isDamaged = false; ///< Some of its glyphs may be missing.
};

/// Hands over each page in turn, unless the outcome says why the file can't be read. A process calls this only once.
Outcome drawPages(std::string_view file, const std::function<void(DrawnPage)>& take);

} // namespace hansift::pdf
