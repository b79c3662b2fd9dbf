#pragma once

#include "app/job/pass.h"

namespace hansift {

/// Takes a job's texts through a matcher, with a thread for each of its lanes, and adds what happened to `report`.
/// Without a pass, the matcher only counts.
void runPipeline(const Job& job, Matcher& matcher, Pass* pass, const JobControl& control, JobReport& report);

} // namespace hansift
