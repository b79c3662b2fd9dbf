#include "app/pinyin/pinyin_text.h"

#include "core/host_text.h"

namespace hansift {
namespace {

// Chinese punctuation brings its own space. Western punctuation wants one on its outer side.

bool wantsSpaceAfter(const HostText& text, std::string_view bytes, u32 end) {
    return !text.at(text.previous(end)).symbol.has(Punctuation | WhiteSpace) ||
           std::string_view("%,.;:!?)]").find(bytes[end - 1]) != std::string_view::npos;
}

bool wantsSpaceBefore(const HostText& text, std::string_view bytes, u32 start) {
    return !text.at(start).symbol.has(Punctuation | WhiteSpace) || bytes[start] == '(' || bytes[start] == '[';
}

/// Line ends become line feeds.
void appendPlain(std::string_view text, std::string& out) {
    for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        out.append(text.substr(0, end)) += '\n';
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    out += text;
}

} // namespace

void PinyinText::write(const Passage& passage, std::string& out) const {
    const std::string_view bytes = surroundedText(passage);
    const HostText text(m_trie, bytes);
    const auto offset = static_cast<u32>(passage.before.size());
    const auto end = static_cast<u32>(offset + passage.content.size());
    u32 written = offset;
    // The space between two things is written with the second, so it doesn't matter where a passage ends.
    bool followsSyllable = offset != 0 && isHan(utf8::decode(HostBytes(bytes).word(text.previous(offset))));
    const auto copyUpTo = [&](u32 position) {
        if (written == position)
            return;
        if (std::exchange(followsSyllable, false) && wantsSpaceBefore(text, bytes, written))
            out += ' ';
        appendPlain(bytes.substr(written, position - written), out);
    };
    for (const ReadCharacter& character : m_pronouncer.read(passage)) {
        if (character.sound == Sound::None)
            continue;
        const u32 start = offset + character.start;
        copyUpTo(start);
        if (!followsSyllable && start != 0 && wantsSpaceAfter(text, bytes, start))
            out += ' ';
        out += m_pronouncer.syllabary().write(character, followsSyllable);
        followsSyllable = true;
        written = offset + character.end();
    }
    copyUpTo(end);
    if (passage.isLast && end != 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r')
        out += '\n';
}

void PinyinText::take(std::span<const Passage> passages, Turn& turn) {
    thread_local std::string lines; // Its pages are costlier to get than to fill.
    lines.clear();
    for (const Passage& passage : passages)
        write(passage, lines);
    turn.wait();
    m_destination.write(lines);
}

} // namespace hansift
