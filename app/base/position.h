#pragma once

#include "app/base/strings.h"

namespace hansift {

using strings::countCodePoints;

/// A place in a text. LF, CRLF and CR each end a line.
struct Position {
    u64 codePoint = 0;
    u64 line = 1;
    u64 column = 1;

    /// The place after `text`, which is valid UTF-8 that starts here and doesn't part a CRLF.
    Position after(std::string_view text) const;
    /// Where `relative` is, if the text that it counts from starts here.
    Position operator+(const Position& relative) const {
        return {codePoint + relative.codePoint, line + relative.line - 1,
                relative.line == 1 ? column + relative.column - 1 : relative.column};
    }
    friend bool operator==(const Position&, const Position&) = default;
};

} // namespace hansift
