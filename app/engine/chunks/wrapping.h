#pragma once

#include "app/engine/job.h"
#include "app/lexicon/gaps.h"

namespace hansift {

/// How much of the start of a text shows how it is wrapped.
constexpr u32 wrappingSampleBytes = 16 << 10;

/// How the lines of a text are joined in this job. `start` is the start of the text, and may be malformed.
///
/// Unless the job says otherwise, they are joined if the text is evidently hard-wrapped: most of the lines that end in
/// mid-sentence are long and of one width, and they are a good part of the text. The lists have no say in it.
Wrapping wrappingOf(const Job& job, const TextFile& text, std::string_view start);

} // namespace hansift
