#pragma once

#include "app/job/sifter.h"
#include "app/job/source.h"
#include "core/cpu_matcher.h"

namespace hansift {

/// Matches single blocks of a job again, on the CPU, for a view that keeps blocks instead of matches.
class Rematcher {
public:
    /// `job` must outlive this.
    explicit Rematcher(const Job& job) : m_sifter(job), m_lane(job.lexicon->table(), job.mode) {}

    /// `file` holds `textBytes` of what the text's reader gave. The passage has neither id nor position, and is valid
    /// until the next call. Throws a Failure if the file is gone or has become too short.
    const Passage& match(const PlainFile& file, u64 textBytes, const Block& block);

private:
    Sifter m_sifter;
    CpuLane m_lane;
    std::string m_bytes;
};

} // namespace hansift
