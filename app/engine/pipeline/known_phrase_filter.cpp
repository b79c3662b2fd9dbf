#include "app/engine/pipeline/known_phrase_filter.h"

namespace hansift {

KnownPhraseFilter::KnownPhraseFilter(const Lexicon& lexicon) : m_isFirstPart(lexicon.table().entryCount()) {
    std::string lines;
    std::vector<u32> starts;
    for (const List& list : lexicon.lists()) {
        for (std::size_t row = 0; list.source.role == Role::Known && row < list.file.rows.size(); ++row) {
            starts.push_back(static_cast<u32>(lines.size()));
            lines.append(list.file.rows[row].spelling) += '\n';
        }
    }
    std::vector<Span> matches;
    Scanner(lexicon.table(), Mode::Segment).find({lines}, matches);

    starts.push_back(static_cast<u32>(lines.size()));
    auto next = matches.begin();
    for (std::size_t line = 0; line + 1 < starts.size(); ++line) {
        const u32 start = starts[line];
        const auto first = std::exchange(next, std::find_if(next, matches.end(), [&](const Span& match) {
                                             return match.start >= starts[line + 1];
                                         }));
        if (next - first < 2 || std::all_of(first, next, [&](const Span& part) { return lexicon.isKnown(part.entry); }))
            continue;
        Phrase phrase{lexicon.table().find(std::string_view(lines).substr(start, starts[line + 1] - start - 1)),
                      {first, next}};
        if (phrase.entry == EntryId::None ||
            !lexicon.isKnown(phrase.entry)) // Its level is not among those that are known.
            continue;
        for (Span& part : phrase.parts)
            part.start -= start;
        m_isFirstPart[indexOf(first->entry)] = true;
        m_byFirstPart.emplace(first->entry, std::move(phrase));
    }
}

void KnownPhraseFilter::apply(MatchedBlock& block) {
    auto kept = block.matches.begin();
    for (std::span<const Span> rest = block.matches; !rest.empty();) {
        Span match = rest.front();
        std::size_t taken = 1;
        const auto isPart = [start = match.start](const Span& found, const Span& part) {
            return found.entry == part.entry && found.start == start + part.start;
        };
        if (m_isFirstPart[indexOf(match.entry)]) {
            for (auto [next, end] = m_byFirstPart.equal_range(match.entry); next != end; ++next) {
                const auto& [entry, parts] = next->second;
                if (parts.size() > taken && parts.size() <= rest.size() &&
                    std::ranges::equal(rest.first(parts.size()), parts, isPart)) {
                    taken = parts.size();
                    match = {match.start, static_cast<u16>(rest[taken - 1].end() - match.start), Via::Word, entry};
                }
            }
        }
        *kept++ = match;
        rest = rest.subspan(taken);
    }
    block.matches = {block.matches.begin(), kept};
}

} // namespace hansift
