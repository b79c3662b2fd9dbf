#include "app/engine/chunks/wrapping.h"

#include "app/base/strings.h"
#include "core/utf8.h"

#include <QRegularExpression>

#include <map>

namespace hansift {
namespace {

/// In columns, of which a Han character takes two. Verse and lists of phrases have shorter lines.
constexpr u32 narrowestWrap = 30;
constexpr u32 widestWrap = 400;

/// A line that ends in mid-sentence, with another line of text below it.
struct OpenLine {
    u32 characters;
    u32 columns;
    bool endsInLatin; ///< Words are not cut there, so the margin is ragged.
};

struct Layout {
    std::vector<OpenLine> openLines;
    u64 bytes = 0;
    u64 openBytes = 0;
    std::map<u32, u32> evenIndents; ///< How often an open line and the next start with so many spaces.
};

u32 indentOf(std::string_view line) {
    u32 indent = 0;
    while (strings::takePrefix(line, " ") || strings::takePrefix(line, "\t") || strings::takePrefix(line, "\u3000") ||
           strings::takePrefix(line, "\u00A0"))
        ++indent;
    return indent;
}

bool endsInMidSentence(std::string_view line) {
    std::size_t last = line.size() - 1;
    while (last != 0 && utf8::isContinuation(static_cast<u8>(line[last])))
        --last;
    line.remove_prefix(last);
    const char32_t character = strings::takeCodePoint(line).value_or(0);
    return QChar::isLetter(character) || character == U'，' || character == U'、';
}

OpenLine measure(std::string_view line) {
    OpenLine measured{.endsInLatin = strings::isAscii(line.back())};
    for (const u8 byte : line) {
        measured.characters += utf8::isContinuation(byte) ? 0 : 1;
        measured.columns += byte >= 0xE0 ? 1 : 0;
    }
    measured.columns += measured.characters;
    return measured;
}

Layout layoutOf(std::string_view sample) {
    Layout layout{.bytes = sample.size()};
    const std::string_view lineEnd = strings::contains(sample, "\n") ? "\n" : "\r";
    for (std::string_view line = strings::takeUntil(sample, lineEnd), next; !sample.empty(); line = next) {
        next = strings::takeUntil(sample, lineEnd);
        const std::string_view words = strings::trimmed(line);
        if (words.empty() || !endsInMidSentence(words) || strings::trimmed(next).empty() ||
            strings::contains(words, "\t"))
            continue;
        if (indentOf(line) == indentOf(next))
            ++layout.evenIndents[indentOf(line)];
        layout.openBytes += line.size();
        if (words.size() >= narrowestWrap && words.size() <= std::size_t{2} * widestWrap)
            layout.openLines.push_back(measure({line.begin(), words.end()}));
    }
    return layout;
}

/// Whether the open lines are mostly of one width, as `widthOf` measures it. Each counts by its size, so that headings
/// and a table of contents count for little.
bool endAtOneMargin(const Layout& layout, u32 (*widthOf)(const OpenLine&)) {
    struct Votes {
        u32 lines = 0;
        u64 bytes = 0;
    };
    std::array<Votes, widestWrap> byMargin{};
    for (const OpenLine& line : layout.openLines) {
        const u32 width = widthOf(line);
        const u32 slack = line.endsInLatin ? 12 : 2 + width / 12;
        for (u32 margin = width; line.columns >= narrowestWrap && margin <= width + slack && margin < widestWrap;
             ++margin)
            byMargin[margin] = {byMargin[margin].lines + 1,
                                byMargin[margin].bytes + u64{2} * line.columns - line.characters};
    }
    const Votes best = std::ranges::max(byMargin, {}, &Votes::bytes);
    return best.lines >= 3 && best.bytes * 10 >= layout.openBytes * 7 && best.bytes * 5 >= layout.bytes;
}

bool isHardWrapped(const Layout& layout) {
    return layout.openLines.size() >= 3 &&
           (endAtOneMargin(layout, [](const OpenLine& line) { return line.columns; }) ||
            endAtOneMargin(layout, [](const OpenLine& line) { return 2 * line.characters; }));
}

/// The lines of a table are records, however alike they are.
bool isTable(const TextFile& text) {
    static const QRegularExpression name(R"(\.(csv|tsv|jsonl?|ndjson)(\.\w+)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return text.path.contains(name);
}

} // namespace

Wrapping wrappingOf(const Job& job, const TextFile& text, std::string_view start) {
    // In Mode::Words, a line end stands for the space between two words.
    if (!job.joinLines.value_or(job.mode != Mode::Words))
        return {};
    const Layout layout = layoutOf(start.substr(0, wrappingSampleBytes));
    if (!job.joinLines && (!isHardWrapped(layout) || isTable(text)))
        return {};
    const auto usual =
        std::ranges::max_element(layout.evenIndents, {}, [](const auto& indent) { return indent.second; });
    return {true, static_cast<u8>(usual == layout.evenIndents.end() ? 0 : std::min(usual->first, maxGapBytes))};
}

} // namespace hansift
