#pragma once

#include "app/engine/job.h"

namespace hansift {

/// Options that are off, and would find much more.
struct SuggestedOptions {
    bool joinLines = false;
    bool foldScript = false;
    bool ignoreSpaces = false;
};

/// Judges by the report's sample of the texts, in about a millisecond.
SuggestedOptions suggestOptions(const Job& job, const JobOutcome& report);

} // namespace hansift
