#include "app/base/position.h"

#include "core/utf8.h"

namespace hansift {
namespace {

/// Counts in blocks that a byte can hold the sum of, which makes the best vector code.
template <class Predicate>
u64 countWhere(std::size_t size, Predicate holdsAt) {
    constexpr std::size_t block = 128;
    u64 count = 0;
    std::size_t index = 0;
    for (; index + block <= size; index += block) {
        u8 inBlock = 0;
        for (std::size_t i = 0; i < block; ++i)
            inBlock += holdsAt(index + i);
        count += inBlock;
    }
    for (; index < size; ++index)
        count += holdsAt(index);
    return count;
}

} // namespace

u64 strings::countCodePoints(std::string_view text) {
    return countWhere(text.size(), [text](std::size_t i) { return !utf8::isContinuation(static_cast<u8>(text[i])); });
}

Position Position::after(std::string_view text) const {
    if (text.empty())
        return *this;
    const u64 lineEnds =
        (text[0] == '\n' || text[0] == '\r' ? 1 : 0) + countWhere(text.size() - 1, [text](std::size_t i) {
            return u8{text[i + 1] == '\r'} | (u8{text[i + 1] == '\n'} & u8{text[i] != '\r'});
        });
    const u64 codePoints = countCodePoints(text);
    if (lineEnds == 0)
        return {codePoint + codePoints, line, column + codePoints};
    const std::string_view lastLine = text.substr(text.find_last_of("\r\n") + 1);
    return {codePoint + codePoints, line + lineEnds, 1 + countCodePoints(lastLine)};
}

} // namespace hansift
