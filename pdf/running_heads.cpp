#include "pdf/running_heads.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace hansift::pdf {
namespace {

constexpr std::size_t mostRows = 6;
constexpr float marginShare = 0.2F;

enum class Edge { Top, Bottom };

/// All the lines on one baseline near an edge of a page.
struct Row {
    float depth; ///< The distance from the edge.
    float size;
    std::u32string pattern;
    std::vector<Line*> lines;
    bool standsApart = true; ///< From the next row inwards.
    bool isRepeated = false;
};

/// Leaves out the numbers that may be a page's: the first and the last, unless they are part of an amount.
std::u32string withoutPageNumber(std::u32string text) {
    for (int side = 0; side < 2; ++side) {
        const auto start = std::ranges::find_if(text, isDigit);
        const auto end = std::find_if_not(start, text.end(), isDigit);
        const bool isAmount = text.end() - end >= 2 && isOneOf(end[0], U",.") && isDigit(end[1]);
        if (!isAmount && end - start <= 4)
            text.erase(start, end);
        std::ranges::reverse(text);
    }
    return text.find_first_not_of(U"ivxIVX") == std::u32string::npos ? std::u32string() : text;
}

/// From the edge inwards.
std::vector<Row> outerRows(Page& page, Edge edge) {
    const auto depthOf = [&](const Line* line) { return edge == Edge::Top ? line->y : page.height - line->y; };
    std::vector<Line*> lines;
    for (Line& line : page.lines)
        if (line.direction == 0)
            lines.push_back(&line);
    std::ranges::stable_sort(lines, {}, depthOf);

    std::vector<Row> rows;
    for (Line* line : lines) {
        if (rows.empty() || depthOf(line) - rows.back().depth > 0.5F * line->size) {
            if (!rows.empty())
                rows.back().standsApart = depthOf(line) - rows.back().depth > 1.5F * rows.back().size;
            if (rows.size() == mostRows || depthOf(line) > marginShare * page.height)
                break;
            rows.push_back({depthOf(line), line->size});
        }
        rows.back().lines.push_back(line);
    }
    for (Row& row : rows) {
        std::ranges::stable_sort(row.lines, {}, &Line::left);
        for (const Line* line : row.lines)
            row.pattern += line->text + U' ';
        row.pattern = withoutPageNumber(row.pattern.substr(0, row.pattern.size() - 1));
        std::erase(row.pattern, U' ');
    }
    return rows;
}

/// Left and right pages may have different heads, so a row is looked for on the next two.
void findRepeats(std::span<std::vector<Row>> rowsByPage) {
    for (std::size_t page = 0; page < rowsByPage.size(); ++page)
        for (std::size_t later = page + 1; later < std::min(page + 3, rowsByPage.size()); ++later)
            for (Row& row : rowsByPage[page])
                for (Row& other : rowsByPage[later])
                    if (row.pattern == other.pattern && std::abs(row.depth - other.depth) < row.size)
                        row.isRepeated = other.isRepeated = true;
}

void findRunningLines(std::span<Page> pages, Edge edge, std::span<std::set<Line*>> found) {
    std::vector<std::vector<Row>> rowsByPage;
    for (Page& page : pages)
        rowsByPage.push_back(outerRows(page, edge));
    findRepeats(rowsByPage);

    // The body's first line may be the same on two pages by chance, but then most rows at its depth are not repeated.
    std::map<long, int> votesByDepth;
    for (const std::vector<Row>& rows : rowsByPage)
        for (const Row& row : rows)
            votesByDepth[std::lround(row.depth / 4)] += row.isRepeated ? 1 : -1;
    const auto runs = [&](const Row& row) { return row.isRepeated && votesByDepth[std::lround(row.depth / 4)] >= 0; };

    for (std::size_t page = 0; page < pages.size(); ++page) {
        std::span running(rowsByPage[page].begin(), std::ranges::find_if_not(rowsByPage[page], runs));
        while (!running.empty() && !running.back().standsApart)
            running = running.first(running.size() - 1);
        for (const Row& row : running)
            found[page].insert(row.lines.begin(), row.lines.end());
    }
}

/// A watermark or a library's stamp is in the same place on most pages, whatever else is there. So is the head beside
/// vertical text, on every other page.
void findStamps(std::span<Page> pages, std::span<std::set<Line*>> found) {
    using Stamp = std::tuple<long, long, std::u32string_view>;
    std::map<Stamp, std::vector<std::pair<std::size_t, Line*>>> places;
    for (std::size_t page = 0; page < pages.size(); ++page)
        for (Line& line : pages[page].lines)
            if (line.direction != 0 || std::min(line.y, pages[page].height - line.y) < 0.06F * pages[page].height)
                places[{std::lround(line.left), std::lround(line.y), line.text}].emplace_back(page, &line);
    for (const auto& [stamp, copies] : places)
        if (copies.size() >= 3 && 3 * copies.size() > pages.size())
            for (const auto& [page, line] : copies)
                found[page].insert(line);
}

} // namespace

void dropRunningHeads(std::span<Page> pages) {
    std::vector<std::set<Line*>> running(pages.size());
    findRunningLines(pages, Edge::Top, running);
    findRunningLines(pages, Edge::Bottom, running);
    findStamps(pages, running);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        Page& page = pages[index];
        if (running[index].size() == page.lines.size() && !page.hasPicture)
            continue; // What has no body under it is no head.
        for (Line* line : running[index])
            line->text.clear();
        std::erase_if(page.lines, [](const Line& line) { return line.text.empty(); });
    }
}

} // namespace hansift::pdf
