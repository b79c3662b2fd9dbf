// Each text line for line, with one space between its tokens.

#include "app/language/tokens.h"
#include "app/reports/frame/report.h"

namespace hansift::registered {
namespace {

/// Most tokens are short, and copying a fixed size needs neither a call nor a branch.
constexpr std::size_t shortCopy = 16;

/// Writes the tokens of a passage at `out`, and returns the new end.
char* split(const Passage& passage, const Trie& trie, char* out) {
    const std::string_view content = passage.content;
    // 0 at the start of a line, else 1. If the line turns out not to have begun, the first space is left out later.
    std::size_t space = passage.isFirst() ? 0 : 1;
    forEachToken(passage, trie, [&](const Token& token) {
        const std::size_t size = token.text.size();
        if (token.kind != Token::Kind::WhiteSpace) {
            *out = ' ';
            out += std::exchange(space, 1);
            if (size <= shortCopy && token.text.data() - content.data() + shortCopy <= content.size()) [[likely]]
                std::memcpy(out, token.text.data(), shortCopy);
            else
                std::memcpy(out, token.text.data(), size);
            out += size;
        } else if (isLineEnd(token)) {
            *out++ = '\n';
            space = 0;
        }
    });
    if (passage.isLast && !content.empty() && !content.ends_with('\n') && !content.ends_with('\r'))
        *out++ = '\n';
    return out;
}

class Splitter final : public Pass {
public:
    Splitter(const Job& job, Destination& destination) : m_job(job), m_destination(destination) {}

    Needs needs() const override { return {.wholeTokens = true}; }

    void take(std::span<const Passage> passages, Turn& turn) override {
        std::size_t room = shortCopy;
        for (const Passage& passage : passages) {
            room += 2 * passage.content.size() + 1;
            if (m_job.mode == Mode::All) // Its matches overlap.
                for (const Span& match : passage.matches)
                    room += match.length + 1;
        }
        std::string& buffer = m_buffers.mine();
        buffer.resize(std::max(buffer.size(), room));
        char* end = buffer.data();
        for (const Passage& passage : passages)
            end = split(passage, m_job.lexicon->table().trie(), end);

        std::string_view lines(buffer.data(), end);
        turn.finishWith([&] {
            if (!m_isLineOpen && lines.starts_with(' '))
                lines.remove_prefix(1);
            if (!lines.empty())
                m_isLineOpen = lines.back() != '\n';
            m_destination.write(lines);
        });
    }

private:
    const Job& m_job;
    Destination& m_destination;
    PerThread<std::string> m_buffers;
    bool m_isLineOpen = false;
};

} // namespace

Report splitText() {
    return {
        .name = "split-text",
        .command = "split",
        .form = Report::Form::Text,
        .purpose = Purpose::Words,
        .write = [](const ReportRun& run) { return run.run(Splitter(run.job, run.destination)); },
        .exports = {{QT_TRANSLATE_NOOP("Reports", "Text split into words…"), QT_TRANSLATE_NOOP("Reports", "words")}}};
}

} // namespace hansift::registered
