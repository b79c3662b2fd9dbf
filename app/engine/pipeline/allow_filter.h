#pragma once

#include "app/engine/pipeline/match_filter.h"

namespace hansift {

/// Drops the matches that lie wholly inside an allowed phrase, which is said to shield them.
///
/// A shielded match must hide no other. So where the mode chose one from the user's lists, it chooses again between the
/// cut points on either side, without the shielded candidates. The built-in dictionary's words stay candidates, because
/// they tell where words end.
class AllowFilter final : public MatchFilter {
public:
    AllowFilter(const Job& job, const Table& allowed) : m_job(job), m_scanner(allowed, Mode::All) {}

    void apply(MatchedBlock& block) override;

private:
    class UnshieldedFinder;
    /// Some phrase that starts at or before `start` reaches to `reach`, and none further.
    struct Shield {
        u32 start;
        u32 reach;
    };

    void findShields(std::string_view text);
    bool isShielded(u32 start, u32 end) const;
    void chooseAgain(const MatchedBlock& block, u32 begin, u32 end, std::vector<Span>& matches) const;

    const Job& m_job;
    Scanner m_scanner;
    std::vector<Span> m_phrases;
    std::vector<Shield> m_shields;
};

} // namespace hansift
