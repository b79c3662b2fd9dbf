#pragma once

#include "app/engine/job.h"

namespace hansift {

/// Options that are off, and would find much more.
struct Hints {
    bool joinLines = false;
    bool foldScript = false;
    bool ignoreSpaces = false;
};

/// Judges by the start of the first few texts, in about a millisecond. Pipes are left alone.
Hints suggestOptions(const Job& job, const JobReport& report);

} // namespace hansift
