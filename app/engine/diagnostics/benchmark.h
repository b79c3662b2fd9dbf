#pragma once

#include "app/engine/engine.h"

namespace hansift {

/// The fastest of a few runs of one backend that count one amount of text.
struct Measurement {
    Backend backend;
    JobOutcome report;
    bool agrees = true;             ///< With the CPU, on the count of every entry.
    std::optional<Failure> failure; ///< If so, there is no report.
};

/// Times each of `backends` on all of a job's texts. Throws a Failure if one is a pipe, which can't be read twice.
std::vector<Measurement> compareBackends(Engine& engine, Job job, std::span<const Backend> backends,
                                         const JobControl& control = {});

/// The same for all backends on amounts of text that grow tenfold, from 1 kB to at most 1 GB. They are taken from the
/// start of the job's texts, which are repeated if they are short.
std::vector<Measurement> compareBackendsBySize(Engine& engine, Job job, const JobControl& control = {});

/// The bytes a second at which a GPU counts up to 128 MB of the job's text that is on the device already.
double residentSpeed(Engine& engine, const Job& job, Backend backend);

} // namespace hansift
