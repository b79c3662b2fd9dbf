#include "app/documents/source_map.h"

#include <algorithm>

namespace hansift {

void SourceMap::add(Stretch stretch) {
    Stretch* last = m_stretches.empty() ? nullptr : &m_stretches.back();
    if (last && last->isVerbatim() && stretch.isVerbatim() && last->text.end == stretch.text.start &&
        last->source.end == stretch.source.start && last->source.part == stretch.source.part) {
        last->text.end = stretch.text.end;
        last->source.end = stretch.source.end;
    } else {
        m_stretches.push_back(std::move(stretch));
    }
}

std::vector<SourceRange> SourceMap::sourcesOf(TextRange range) const {
    std::vector<SourceRange> sources;
    const auto textEnd = [](const Stretch& stretch) { return stretch.text.end; };
    for (auto stretch = std::ranges::upper_bound(m_stretches, range.start, {}, textEnd);
         stretch != m_stretches.end() && stretch->text.start < range.end; ++stretch) {
        SourceRange& source = sources.emplace_back(stretch->source);
        if (stretch->isVerbatim()) {
            source.start += std::max(range.start, stretch->text.start) - stretch->text.start;
            source.end -= stretch->text.end - std::min(range.end, stretch->text.end);
        }
    }
    return sources;
}

} // namespace hansift
