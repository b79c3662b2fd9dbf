#include "app/engine/pipeline/allow_filter.h"

#include "core/host_text.h"

namespace hansift {

/// A Finder (see choose.h) for Mode::Longest and Mode::Segment that lacks the shielded entries of the user's lists.
class AllowFilter::UnshieldedFinder : public Walker<HostText> {
public:
    UnshieldedFinder(const AllowFilter& filter, const HostText& text, u32 begin, u32 end)
        : Walker(text, begin, end), m_filter(filter) {}

    void forEachCandidateAt(u32 start, auto&& visit) const {
        Walker::forEachCandidateAt(start, [&](const Candidate& candidate) {
            if (!m_filter.isShielded(start, candidate.end) || !m_filter.m_job.lexicon->isOwn(candidate.entry))
                visit(candidate);
        });
    }

    void forEachLongest(auto&& visit) const {
        for (u32 start = begin(); start < end();) {
            Candidate longest{.end = unitEnd(text(), text().at(start))};
            forEachCandidateAt(start, [&longest](const Candidate& candidate) { longest = candidate; });
            if (longest.entry != EntryId::None)
                visit(longest);
            start = longest.end;
        }
    }

private:
    const AllowFilter& m_filter;
};

/// The margins are scanned too, as a cut point of the dictionaries may be none of the allow lists.
void AllowFilter::findShields(std::string_view text) {
    m_phrases.clear();
    m_scanner.find({text}, m_phrases);
    m_shields.clear();
    for (const Span& phrase : m_phrases)
        if (m_shields.empty() || phrase.end() > m_shields.back().reach)
            m_shields.push_back({phrase.start, phrase.end()});
}

bool AllowFilter::isShielded(u32 start, u32 end) const {
    const auto later = std::ranges::upper_bound(m_shields, start, {}, &Shield::start);
    return later != m_shields.begin() && end <= later[-1].reach;
}

void AllowFilter::apply(MatchedBlock& block) {
    findShields(block.text);
    if (m_shields.empty())
        return;
    const HostText text(m_job.lexicon->table().trie(), block.text);
    const bool mayHide = m_job.mode == Mode::Longest || m_job.mode == Mode::Segment;
    std::vector<Span> kept;
    kept.reserve(block.matches.size());
    auto shield = m_shields.begin();
    u32 reach = 0;
    u32 settled = block.begin;
    for (const Span& match : block.matches) {
        const u32 start = block.begin + match.start;
        for (; shield != m_shields.end() && shield->start <= start; ++shield)
            reach = shield->reach;
        if (start < settled)
            continue;
        if (start + match.length > reach) {
            kept.push_back(match);
        } else if (mayHide && m_job.lexicon->isOwn(match.entry)) {
            const u32 begin = previousCutPoint(text, m_job.mode, settled, start);
            settled = std::min(block.end, nextCutPoint(text, m_job.mode, start + match.length, block.end));
            while (!kept.empty() && block.begin + kept.back().start >= begin)
                kept.pop_back();
            chooseAgain(block, begin, settled, kept);
        }
    }
    block.matches = block.room = std::move(kept);
}

void AllowFilter::chooseAgain(const MatchedBlock& block, u32 begin, u32 end, std::vector<Span>& matches) const {
    const HostText text(m_job.lexicon->table().trie(), block.text);
    const UnshieldedFinder finder(*this, text, begin, end);
    const auto sink = [&](Span match, bool isMatch) {
        if (isMatch && !isShielded(match.start, match.end())) {
            match.start -= block.begin;
            matches.push_back(match);
        }
    };
    if (m_job.mode == Mode::Longest)
        return chooseLongest(finder, sink);
    std::vector<Cover> covers(countCodePoints(block.text.substr(begin, end - begin)) + 1);
    chooseCheapest(finder, covers.data(), sink);
}

} // namespace hansift
