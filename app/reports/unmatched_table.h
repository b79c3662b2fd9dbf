#pragma once

#include "app/analysis/ranking.h"
#include "app/analysis/word_statistics.h"
#include "app/output/table_writer.h"

namespace hansift {

/// Writes how often each piece comes that no entry covers: the commonest first, in all or for each text.
class UnmatchedTable final : public Pass {
public:
    UnmatchedTable(const Job& job, bool byFile, OutputFormat format, Destination& destination);

    Needs needs() const override { return m_survey.needs(); }
    void take(std::span<const Passage> passages, Turn& turn) override { m_survey.take(passages, turn); }
    void finish(const QStringList& unread = {});

private:
    void addText(const TextTally& tally);

    const Job& m_job;
    bool m_isByFile;
    std::unique_ptr<TableWriter> m_writer;
    WordStatistics m_survey;
};

} // namespace hansift
