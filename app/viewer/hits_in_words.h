#pragma once

#include "app/analysis/findings.h"

namespace hansift {

/// The matches that MatchRules::wholeWords would drop, because they lie inside or across other words.
struct HitsInWords {
    u64 count = 0;
    bool isEstimate = false; ///< From the start of texts that are too large to match again whole.
};

/// Matches the texts again, on one core so as to disturb nothing. Nothing if the job already goes by words.
std::optional<HitsInWords> countHitsInWords(const Findings& results, Engine& engine, const std::stop_token& stop);

} // namespace hansift
