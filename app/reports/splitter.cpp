#include "app/reports/splitter.h"

#include "app/language/tokens.h"

namespace hansift {
namespace {

/// Most pieces are short, and copying a fixed size needs neither a call nor a branch.
constexpr std::size_t shortCopy = 16;

/// Writes pieces, with a space before each but the first of a line. It is passed by value, and so stays in registers:
/// behind a reference, it would have to be read again after every byte that it writes.
struct Cursor {
    char* out;
    std::size_t space; ///< 0 at the start of a line, else 1.

    void put(std::string_view content, std::size_t start, std::size_t size) {
        *out = ' ';
        out += std::exchange(space, 1);
        if (size <= shortCopy && start + shortCopy <= content.size()) [[likely]]
            std::memcpy(out, &content[start], shortCopy);
        else
            std::memcpy(out, &content[start], size);
        out += size;
    }

    void endLine() {
        *out++ = '\n';
        space = 0;
    }
};

Q_NEVER_INLINE Cursor putGap(Cursor cursor, const Trie& trie, std::string_view content, u32 start, u32 end) {
    forEachTokenBetween(trie, content, start, end, [&](const Token& token) {
        if (token.kind != Token::Kind::WhiteSpace)
            cursor.put(content, token.text.data() - content.data(), token.text.size());
        else if (isLineEnd(token))
            cursor.endLine();
    });
    return cursor;
}

/// Returns the new end.
char* split(const Passage& passage, const Trie& trie, char* out) {
    const std::string_view content = passage.content;
    const HostText text(trie, content);
    // If the line turns out not to have begun, the first space is left out later.
    Cursor cursor{out, passage.isFirst() ? 0U : 1U};
    u32 covered = 0;
    for (const Span& match : passage.matches) {
        const u32 next = match.start;
        const u32 length = match.length;
        if (covered < next) {
            // Most gaps are a single mark.
            if (const Character first = text.at(covered);
                first.end == next && !first.symbol.has(WhiteSpace | Invisible))
                cursor.put(content, covered, next - covered);
            else
                cursor = putGap(cursor, trie, content, covered, next);
        }
        cursor.put(content, next, length);
        covered = std::max(covered, next + length);
    }
    cursor = putGap(cursor, trie, content, covered, static_cast<u32>(content.size()));
    if (passage.isLast && !content.empty() && !content.ends_with('\n') && !content.ends_with('\r'))
        cursor.endLine();
    return cursor.out;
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
    turn.finishWith([&] {
        if (!m_isLineOpen && lines.starts_with(' '))
            lines.remove_prefix(1);
        if (!lines.empty())
            m_isLineOpen = lines.back() != '\n';
        m_destination.write(lines);
    });
}

} // namespace hansift
