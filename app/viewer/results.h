#pragma once

#include "app/analysis/word_statistics.h"
#include "app/engine/engine.h"
#include "app/engine/hints.h"
#include "app/viewer/block_index.h"

namespace hansift {

/// What one run found. Only the texts that were read to their end are counted.
class Results {
public:
    struct TextSummary {
        bool isWhole = false;
        u64 characters = 0;
        u64 matches = 0;
        u64 entries = 0;
        Coverage coverage;
    };

    /// Runs the document's job, and fills the document on the way.
    Results(Engine& engine, const std::shared_ptr<BlockIndex>& blockIndex, const JobControl& control);

    const BlockIndex& blockIndex() const { return *m_blockIndex; }
    const Job& job() const { return m_blockIndex->job(); }
    const JobReport& report() const { return m_report; }
    const Hints& hints() const { return m_hints; }
    const WordStatistics& survey() const { return m_survey; }
    const std::vector<TextSummary>& texts() const { return m_texts; }
    const Coverage& coverage() const { return m_coverage; }

    u64 countOf(EntryId entry) const { return m_totals[indexOf(entry)]; }
    /// The commonest first.
    const std::vector<EntryId>& found() const { return m_found; }
    /// The commonest first. Empty unless the job reads every word.
    const std::vector<WordId>& unknownWords() const { return m_unknownWords; }
    bool isComposed(EntryId entry) const { return m_isComposed[indexOf(entry)]; }

private:
    void summarize(const TextTally& tally);

    std::shared_ptr<const BlockIndex> m_blockIndex;
    WordStatistics m_survey;
    JobReport m_report;
    Hints m_hints;
    std::vector<TextSummary> m_texts;
    Coverage m_coverage;
    Totals m_totals;
    std::vector<EntryId> m_found;
    std::vector<WordId> m_unknownWords;
    std::vector<bool> m_isComposed;
};

} // namespace hansift
