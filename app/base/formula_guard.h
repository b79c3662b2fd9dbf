#pragma once

// The text that a spreadsheet would run as a formula. Our exports put an apostrophe before it.

#include <string_view>

namespace hansift {

/// A spreadsheet passes over leading white space, and takes a bare quotation mark for the start of a quoted cell.
inline bool looksLikeFormula(std::string_view text, bool isQuoted) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos &&
           std::string_view(isQuoted ? "=+-@" : "=+-@\"").find(text[first]) != std::string_view::npos;
}

} // namespace hansift
