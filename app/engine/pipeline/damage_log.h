#pragma once

#include "app/engine/pipeline/chunk_normalizer.h"

#include <map>

namespace hansift {

/// Gathers the malformed sequences of a job's texts, to report each text once.
///
/// It has no lock: add() runs under the Pipeline's mutex, and report() after the threads have ended.
class DamageLog {
public:
    void add(const Passage& passage, ChunkNormalizer::Damage damage, bool hasPosition);
    void report(const Job& job, std::vector<Problem>& problems) const;

private:
    struct Record {
        u64 count = 0;
        u64 firstOffset = ~u64{0};
        /// Counting lines would slow every sound text down, so a damaged one is read again if it has to be.
        std::optional<u64> firstLine;
        QString encoding;
    };

    std::map<TextId, Record> m_records;
};

} // namespace hansift
