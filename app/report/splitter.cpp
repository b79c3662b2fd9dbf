#include "app/report/splitter.h"

#include "app/report/pieces.h"

namespace hansift {
namespace {

/// Most pieces are short, and copying a fixed size needs neither a call nor a branch.
constexpr std::size_t shortCopy = 16;

/// Puts a space before each piece but the first of a line. Returns the new end.
char* split(const Passage& passage, const Trie& trie, char* out) {
    const char* const readable = passage.after.data() + passage.after.size();
    bool isLineOpen = !passage.isFirst(); // If it turns out not to be, the space is left out later.
    forEachPiece(passage, trie, [&](const Piece& piece) {
        if (piece.kind == Piece::Kind::WhiteSpace) {
            if (isLineEnd(piece)) {
                *out++ = '\n';
                isLineOpen = false;
            }
            return;
        }
        *out = ' ';
        out += isLineOpen;
        isLineOpen = true;
        if (piece.text.size() <= shortCopy && readable - piece.text.data() >= std::ptrdiff_t{shortCopy})
            std::memcpy(out, piece.text.data(), shortCopy);
        else
            std::memcpy(out, piece.text.data(), piece.text.size());
        out += piece.text.size();
    });
    if (passage.isLast && !passage.content.empty() && !passage.content.ends_with('\n') &&
        !passage.content.ends_with('\r'))
        *out++ = '\n';
    return out;
}

} // namespace

void Splitter::take(std::span<const Passage> passages, Turn& turn) {
    std::size_t room = shortCopy;
    for (const Passage& passage : passages) {
        room += 2 * passage.content.size() + 1;
        if (m_mayOverlap)
            for (const Span& match : passage.matches)
                room += match.length + 1;
    }
    std::string& buffer = m_buffers.mine();
    buffer.resize(std::max(buffer.size(), room));
    char* end = buffer.data();
    for (const Passage& passage : passages)
        end = split(passage, m_trie, end);

    std::string_view lines(buffer.data(), end);
    turn.wait();
    if (!m_isLineOpen && lines.starts_with(' '))
        lines.remove_prefix(1);
    if (!lines.empty())
        m_isLineOpen = lines.back() != '\n';
    m_destination.write(lines);
}

} // namespace hansift
