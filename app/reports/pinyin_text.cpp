// Each text line for line, with its words in pinyin and all else as it is.

#include "app/output/writing_pass.h"
#include "app/reports/frame/report.h"
#include "core/host_text.h"

namespace hansift::registered {
namespace {

// Chinese punctuation brings its own space. Western punctuation wants one on its outer side.

bool wantsSpaceAfter(const HostText& text, std::string_view bytes, u32 end) {
    return !text.at(text.previous(end)).symbol.has(Punctuation | WhiteSpace) ||
           std::ranges::count(std::string_view("%,.;:!?)]"), bytes[end - 1]) != 0;
}

bool wantsSpaceBefore(const HostText& text, std::string_view bytes, u32 start) {
    return !text.at(start).symbol.has(Punctuation | WhiteSpace) || bytes[start] == '(' || bytes[start] == '[';
}

/// Text that grows by very short parts, for which a call to copy them would cost more than all else.
class Lines {
public:
    /// Adds to `bytes`, which are too long for as long as this lives.
    explicit Lines(std::string& bytes) : m_bytes(bytes), m_size(bytes.size()) {}
    Lines(const Lines&) = delete;
    Lines& operator=(const Lines&) = delete;
    ~Lines() { m_bytes.erase(m_size); }

    void add(char byte) {
        *room(1) = byte;
        ++m_size;
    }

    void addSyllable(std::string_view text) {
        char* const end = room(text.size() + Syllabary::readableBytes);
        if (text.size() <= Syllabary::readableBytes)
            std::memcpy(end, text.data(), Syllabary::readableBytes);
        else
            std::ranges::copy(text, end);
        m_size += text.size();
    }

    /// Line ends become line feeds.
    void addPlain(std::string_view text) {
        char* end = room(text.size());
        char last = 0;
        for (const char byte : text) {
            *end = byte == '\r' ? '\n' : byte;
            end += std::exchange(last, byte) == '\r' && byte == '\n' ? 0 : 1;
        }
        m_size = static_cast<std::size_t>(end - m_bytes.data());
    }

private:
    char* room(std::size_t bytes) {
        if (m_bytes.size() < m_size + bytes)
            m_bytes.resize(m_size + bytes + 4096);
        return m_bytes.data() + m_size;
    }

    std::string& m_bytes;
    std::size_t m_size;
};

void encode(const Pronouncer& pronouncer, const Trie& trie, const Passage& passage, PendingOutput& pending) {
    Lines out(pending.bytes());
    const std::string_view bytes = surroundedText(passage);
    const HostText text(trie, bytes);
    const auto offset = static_cast<u32>(passage.before.size());
    const auto end = static_cast<u32>(offset + passage.content.size());
    u32 written = offset;
    // The space between two things is written with the second, so it doesn't matter where a passage ends.
    bool followsSyllable = offset != 0 && isHan(utf8::decode(HostBytes(bytes).word(text.previous(offset))));
    const auto copyUpTo = [&](u32 position) {
        if (written == position)
            return;
        if (std::exchange(followsSyllable, false) && wantsSpaceBefore(text, bytes, written))
            out.add(' ');
        out.addPlain(bytes.substr(written, position - written));
    };
    for (const PronouncedCharacter& character : pronouncer.read(passage)) {
        if (character.sound == Sound::None)
            continue;
        const u32 start = offset + character.start;
        copyUpTo(start);
        if (!followsSyllable && start != 0 && wantsSpaceAfter(text, bytes, start))
            out.add(' ');
        out.addSyllable(pronouncer.syllabary().write(character, followsSyllable));
        followsSyllable = true;
        written = offset + character.end();
    }
    copyUpTo(end);
    if (passage.isLast && end != 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r')
        out.add('\n');
}

JobOutcome write(const ReportRun& run) {
    const Pronouncer pronouncer(run.job.lexicon, run.job.mode, run.options.pinyin);
    return run.run(WritingPass(run.destination, {.wholeTokens = true},
                               std::bind_front(encode, std::cref(pronouncer), run.job.lexicon->table().trie())));
}

} // namespace

Report pinyinText() {
    return {.name = "pinyin-text",
            .command = "pinyin",
            .form = Report::Form::Text,
            .purpose = Purpose::Words,
            .write = write};
}

} // namespace hansift::registered
