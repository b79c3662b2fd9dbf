#pragma once

#include "app/engine/job.h"

namespace hansift {

/// Options that are off, and would find much more.
struct Hints {
    bool joinLines = false;
    bool foldScript = false;
    bool ignoreSpaces = false;
};

/// Judges by the report's sample of the texts, in about a millisecond.
Hints suggestOptions(const Job& job, const JobReport& report);

} // namespace hansift
