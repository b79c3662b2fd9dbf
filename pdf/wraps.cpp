#include "pdf/wraps.h"

#include "pdf/columns.h"

#include <algorithm>
#include <cmath>

namespace hansift::pdf {
namespace {

constexpr float smallestIndent = 1.2F; ///< In ems.

/// How many lines to either side are searched for one with the same margin, and ahead for the rest of a paragraph.
constexpr std::size_t marginReach = 40;
constexpr std::size_t interruptionReach = 400;
constexpr u32 longestFootnotes = 20; ///< In lines.

bool endsSentence(const Line& line) {
    const std::size_t last = line.text.find_last_not_of(U"”’」』）)");
    return last != std::u32string::npos && isOneOf(line.text[last], U"。！？：；.!?:");
}

/// Whether it ends in a row of dots and a page number.
bool isContentsEntry(const Line& line) {
    const std::size_t last =
        line.text.find_last_not_of(U"0123456789０１２３４５６７８９〇一二三四五六七八九十ivxIVX()（） -");
    const std::size_t title = line.text.find_last_not_of(U".．·…⋯ ", last);
    return last != std::u32string::npos && last + 1 < line.text.size() && last - title >= 4;
}

/// Whether it starts with a bullet, or with a number such as 1、 or （二）.
bool startsItem(const Line& line) {
    const bool isBracketed = isOneOf(line.text[0], U"(（");
    const std::size_t end = line.text.find_first_not_of(U"0123456789一二三四五六七八九十", isBracketed);
    if (end > u32{isBracketed} && end <= 3)
        return isOneOf(line.text[end], isBracketed ? U")）" : U"、");
    return isOneOf(line.text[0], U"•●■◆▪□√");
}

class WrapFinder {
public:
    explicit WrapFinder(std::span<const Page> pages) {
        for (u32 number = 0; const Page& page : pages) {
            ++number;
            for (const Line& line : page.lines)
                m_lines.push_back({&line, number});
        }
    }

    std::vector<LinkedLine> link() && {
        for (std::size_t first = 0, last = 0; last < m_lines.size(); ++last)
            if (!isAboveNext(last)) {
                m_blocks.resize(last + 1, {first, last});
                first = last + 1;
            }
        m_spacesEndParagraphs = doSpacesEndParagraphs();
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            if (isContentsEntry(line(at)) || isMarkedAsLast(at))
                continue;
            const std::size_t next = at < m_blocks[at].last ? restBelow(at) : restElsewhere(at);
            if (next != none && !m_lines[next].isContinuation) {
                m_lines[at].continuation = &m_lines[next];
                m_lines[next].isContinuation = true;
            }
        }
        return std::move(m_lines);
    }

private:
    /// Lines that were drawn one under the other: a column, or a cell.
    struct Block {
        std::size_t first;
        std::size_t last;
    };
    static constexpr std::size_t none = ~std::size_t{0};

    const Line& line(std::size_t at) const { return *m_lines[at].line; }

    bool isAboveNext(std::size_t at) const { return !isLastOnPage(at) && standsUnder(line(at), line(at + 1)); }

    /// Word and its like draw a space for the mark that ends a paragraph or a cell, which tells more than any measure.
    /// Other programs draw one at the end of every line, or of none.
    bool doSpacesEndParagraphs() const {
        int ends = 0;
        int wraps = 0;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            const Line& current = line(at);
            if (!isWide(current.text.back()))
                continue;
            const bool isFull = fillsColumn(at, current.size);
            if (!isFull && endsSentence(current))
                ends += current.endsInSpace ? 1 : -4;
            else if (isFull && !endsSentence(current) && at < m_blocks[at].last)
                wraps += current.endsInSpace ? -2 : 1;
        }
        return ends > 0 && wraps > 0;
    }

    /// After a Latin word, the space may be the one at which the line was wrapped.
    bool isMarkedAsLast(std::size_t at) const {
        return m_spacesEndParagraphs && line(at).endsInSpace && isWide(line(at).text.back());
    }

    /// Whether no line close by in its block reaches so much further that `needed` would have had room.
    bool fillsBlock(std::size_t at, float needed) const {
        constexpr std::size_t reach = 3;
        const Block block = m_blocks[at];
        for (std::size_t other = std::max(block.first + reach, at) - reach; other <= std::min(block.last, at + reach);
             ++other)
            if (line(other).right > line(at).right + needed)
                return false;
        return true;
    }

    bool fillsColumn(std::size_t at, float needed) const {
        const Line& current = line(at);
        const Block block = m_blocks[at];
        const float left = at < block.last ? std::min(current.left, line(at + 1).left) : current.left;
        if (current.right - left < narrowestColumn * current.size)
            return false;
        const float slack = needed + 1.1F * current.size; // Punctuation may hang over the margin.
        const bool isLongest = fillsBlock(at, slack);
        bool isOutermost = true;
        for (const LinkedLine& around : linesAround(at)) {
            const auto other = static_cast<std::size_t>(&around - m_lines.data());
            if (other == at || line(other).direction != current.direction)
                continue;
            const float beyond = line(other).right - current.right;
            const bool isNeighbour = m_blocks[other].first == block.first && (other + 1 == at || other == at + 1);
            if (isNeighbour && std::abs(beyond) < 0.1F * current.size)
                return true; // A quotation, or text beside a picture, has a margin of its own.
            if (isLongest && beyond > -current.size && beyond < slack && isColumnWide(line(other)))
                return true;
            isOutermost = isOutermost && (beyond < slack || m_lines[other].page != m_lines[at].page);
        }
        return isLongest && isOutermost && at < block.last;
    }

    /// Whether what was drawn just before or after the block stands beside it.
    bool isInTable(Block block) const {
        const Line& top = line(block.first);
        const Line& bottom = line(block.last);
        const auto isBeside = [&](std::size_t other, const Line& end) {
            return other < m_lines.size() && m_lines[other].page == m_lines[block.first].page &&
                   line(other).direction == top.direction && line(other).y > top.y - top.size &&
                   line(other).y < bottom.y + top.size &&
                   (line(other).right < end.left || line(other).left > end.right);
        };
        // A number beside the first line alone makes a list, not a table, but its items are wrapped just the same.
        return isBeside(block.first - 1, top) || isBeside(block.last + 1, bottom);
    }

    /// The cells above and below show how wide the column is. A line that reaches the next cell is not one of them.
    bool fillsTableColumn(std::size_t at, float needed) const {
        const Line& current = line(at);
        const std::size_t beside = m_blocks[at].last + 1;
        const bool hasNextCell = beside < m_lines.size() && line(beside).left > current.right;
        const auto showsRoom = [&](const LinkedLine& other) {
            return other.page == m_lines[at].page && std::abs(other.line->left - current.left) < 0.1F * current.size &&
                   other.line->right > current.right + needed + current.size && other.line->right < line(beside).left;
        };
        return fillsBlock(at, needed) && !(hasNextCell && std::ranges::any_of(linesAround(at), showsRoom));
    }

    std::span<const LinkedLine> linesAround(std::size_t at) const {
        const std::size_t first = std::max(at, marginReach) - marginReach;
        return std::span(m_lines).subspan(first, std::min(m_lines.size(), at + marginReach) - first);
    }

    std::size_t restBelow(std::size_t at) const {
        const Line& upper = line(at);
        const Line& lower = line(at + 1);
        if (m_spacesEndParagraphs && !upper.endsInSpace)
            return at + 1;
        if (upper.floor < lower.y)
            return none;
        const bool isIndented = lower.left > upper.left + smallestIndent * upper.size;
        if (endsSentence(upper) && (isIndented || startsItem(lower) || startsIndented(at + 1)))
            return none;
        const bool fillsCell = isInTable(m_blocks[at]) &&
                               fillsTableColumn(at, lower.firstWordWidth + 0.3F * upper.size) &&
                               lower.y - upper.y < 2.3F * upper.size && !startsItem(lower);
        return fillsCell || fillsColumn(at, lower.firstWordWidth) ? at + 1 : none;
    }

    bool startsIndented(std::size_t at) const {
        return at < m_blocks[at].last && line(at).left > line(at + 1).left + smallestIndent * line(at).size;
    }

    /// Looks in the next column, on the next page and beyond a figure, and passes over what is set in another size.
    std::size_t restElsewhere(std::size_t at) const {
        const Line& last = line(at);
        if (endsSentence(last) || !fillsColumn(at, last.size))
            return none;
        if (isInTable(m_blocks[at]) && m_blocks[at].last - m_blocks[at].first < 4 && !isLastOnPage(at))
            return none;
        // Where the size wavers within a block, as after text recognition, it tells little.
        float tolerance = 0.03F * last.size;
        for (std::size_t other = at; other > m_blocks[at].first && at - other < 8 && isColumnWide(line(other - 1));)
            tolerance = std::max(tolerance, 1.01F * std::abs(line(--other).size - last.size));
        u32 passedProse = 0;
        for (std::size_t next = at + 1; next < std::min(m_lines.size(), at + interruptionReach); ++next) {
            if (m_lines[next].page > m_lines[at].page + 2 || passedProse > longestFootnotes)
                break;
            const Line& rest = line(next);
            if (rest.direction != last.direction || std::abs(rest.size - last.size) > tolerance) {
                passedProse += isColumnWide(rest);
                continue;
            }
            const bool isProse = isColumnWide(rest) || endsSentence(rest) || (next == at + 1 && isLastOnPage(at));
            return isProse && !startsIndented(next) && !startsItem(rest) ? next : none;
        }
        return none;
    }

    bool isLastOnPage(std::size_t at) const {
        return at + 1 == m_lines.size() || m_lines[at + 1].page != m_lines[at].page;
    }

    std::vector<LinkedLine> m_lines;
    std::vector<Block> m_blocks; ///< By line.
    bool m_spacesEndParagraphs = false;
};

} // namespace

std::vector<LinkedLine> linkWraps(std::span<const Page> pages) {
    return WrapFinder(pages).link();
}

} // namespace hansift::pdf
