#include "app/job/cutter.h"

#include "app/job/edited_text.h"
#include "core/scanner.h"

#include <algorithm>

namespace hansift {
namespace {

/// More than any entry has.
constexpr u32 reach = 4 * (maxEntryLength + 1);
/// What the unit rule and the joining of lines look at, with room to spare.
constexpr u32 context = 64;

template <class Predicate>
std::optional<u32> firstPosition(const HostText& text, u32 from, u32 to, Predicate holdsAt) {
    for (u32 position = text.align(from); position < to; position = text.at(position).end)
        if (holdsAt(position))
            return position;
    return std::nullopt;
}

} // namespace

/// Bytes of a source as the scanners will see them.
class Cutter::Window {
public:
    Window(const Cutter& cutter, std::string_view bytes)
        : m_mended(EditedText::mended(bytes)),
          m_joined(cutter.m_job.joinLines ? EditedText::joined(m_mended.text(), cutter.m_trie)
                                          : EditedText(m_mended.text())),
          m_text(cutter.m_trie, m_joined.text()) {}

    const HostText& text() const { return m_text; }
    std::string_view utf8() const { return m_joined.text(); }
    u32 fromSource(u32 offset) const { return m_joined.fromOriginal(m_mended.fromOriginal(offset)); }
    std::optional<u32> toSource(std::optional<u32> position) const {
        return position ? std::optional(m_mended.originalStart(m_joined.originalStart(*position))) : std::nullopt;
    }

private:
    EditedText m_mended;
    EditedText m_joined;
    HostText m_text;
};

std::optional<Block> Cutter::cut(Source& source, u64 offset, u32 bytes) const {
    u64 searched = 0;
    for (u32 step = usualSlack; searched < maxStretchBytes; searched += step, step = static_cast<u32>(searched)) {
        const u64 from = offset + bytes + searched;
        const u64 viewStart = std::max(offset + context, from) - context;
        const auto lead = static_cast<u32>(from - viewStart);
        const std::string_view view = source.view(viewStart, lead + step + context);
        if (view.size() > lead + context) {
            const auto to = static_cast<u32>(view.size() - context);
            if (const auto cut = cutPointIn(view, lead, to))
                return Block{offset, static_cast<u32>(viewStart + *cut - offset)};
        }
        if (view.size() < lead + step + context)
            return Block{offset, static_cast<u32>(source.peek(offset, from + step + context - offset))};
        // Even with every line end taken out, tear() finds no cut point in the last of this.
        if (searched >= u64{32} * reach)
            if (const auto cut = tear(source.view(offset, from - offset)))
                return Block{offset, *cut, m_job.mode == Mode::All};
    }
    return std::nullopt;
}

std::optional<u32> Cutter::cutPointIn(std::string_view bytes, u32 from, u32 to) const {
    if (const std::size_t lineFeed = bytes.find('\n', from); lineFeed < to && !m_job.joinLines)
        return static_cast<u32>(lineFeed + 1);

    const Window window(*this, bytes);
    const HostText& text = window.text();
    const auto isCutPoint = [&](u32 position) {
        return nextCutPoint(text, m_job.mode, position, position + 1) == position && mayEndBlock(text, position);
    };
    // After a pause if there is one, as readings depend on the words around them.
    const auto endsPhrase = [&](u32 position) {
        return text.at(text.previous(position)).symbol.has(Punctuation | WhiteSpace) && isCutPoint(position);
    };
    from = window.fromSource(from);
    to = window.fromSource(to);
    const auto afterPause = firstPosition(text, from, to, endsPhrase);
    return window.toSource(afterPause ? afterPause : firstPosition(text, from, to, isCutPoint));
}

bool Cutter::mayEndBlock(const HostText& text, u32 position) const {
    const Symbol left = text.at(text.previous(position)).symbol;
    const Symbol right = text.at(position).symbol;
    if (left.has(WhiteSpace) || right.has(WhiteSpace))
        return !text.isBetween(position, '\r', '\n');
    const Symbol either{left.bits | right.bits};
    const bool mayBeOnePiece = either.has(Clustering) || (left.has(Letter | Digit) && right.has(Letter | Digit)) ||
                               (either.has(Digit) && either.has(Punctuation));
    return !(m_wholePieces && mayBeOnePiece);
}

/// `bytes` end in a long stretch without cut points. Each mode but Mode::Segment still has places where it can start
/// afresh, and all have one deep inside a unit that is longer than any entry.
std::optional<u32> Cutter::tear(std::string_view bytes) const {
    const Window window(*this, bytes);
    const HostText& text = window.text();
    const u32 middle = text.align(static_cast<u32>(window.utf8().size()) - 4 * reach);
    const auto near = [&](u32 distance, auto holdsAt) {
        return firstPosition(text, middle - distance, middle + distance, holdsAt);
    };
    const auto isEdge = [&](u32 position) { return isUnitEdge(text, position); };
    const auto isGoodEdge = [&](u32 position) { return isEdge(position) && mayEndBlock(text, position); };

    if (!near(reach, isEdge))
        return m_wholePieces ? std::nullopt : window.toSource(middle);
    switch (m_job.mode) {
    case Mode::Words: { // What remains of a run or a part must be too long to be taken for an entry.
        const auto endsPart = [&](u32 position) {
            const u32 last = text.previous(position);
            return text.at(last).symbol.has(Punctuation) && isEdge(last);
        };
        if (!near(2 * reach, endsPart))
            return window.toSource(near(reach, isGoodEdge));
        return window.toSource(
            near(2 * reach, [&](u32 position) { return endsPart(position) && isGoodEdge(position); }));
    }
    case Mode::Longest: {
        std::vector<Span> matches;
        Scanner(m_job.lexicon->table(), Mode::Longest).find({window.utf8()}, matches);
        const auto next = std::ranges::lower_bound(matches, middle - reach, {}, &Span::end);
        if (next != matches.end() && next->start < middle + reach)
            return window.toSource(next->end());
        return window.toSource(near(reach, isGoodEdge));
    }
    case Mode::All:
        return m_wholePieces ? std::nullopt : window.toSource(near(reach, isEdge));
    case Mode::Segment:
        break;
    }
    return std::nullopt;
}

} // namespace hansift
