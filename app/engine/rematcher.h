#pragma once

#include "app/engine/chunks/text_cursor.h"
#include "app/engine/pipeline/chunk_normalizer.h"
#include "core/cpu_matcher.h"

namespace hansift {

/// Matches single blocks of a job again, on the CPU, for a view that keeps blocks instead of matches.
class Rematcher {
public:
    /// `job` must outlive this. `needs` are those of the pass that got the blocks.
    explicit Rematcher(const Job& job, Pass::Needs needs = {})
        : m_normalizer(job, needs), m_lane(job.lexicon->table(), job.mode) {}

    /// `file` holds `textBytes` of what the text's reader gave. The passage has neither id nor position, and is valid
    /// until the next call. Throws a Failure if the file is gone or has become too short.
    const Passage& match(const PlainFile& file, u64 textBytes, const Block& block);

private:
    ChunkNormalizer m_normalizer;
    CpuLane m_lane;
    std::string m_bytes;
};

} // namespace hansift
