#pragma once

#include "app/analysis/word_statistics.h"
#include "app/output/table_writer.h"

namespace hansift {

/// Writes a row for each text: how much of it is known.
class CoverageTable {
public:
    CoverageTable(const Job& job, OutputFormat format, Destination& destination);

    void add(TextId text, const Coverage& coverage);
    void finish(const QStringList& unread = {}) { m_writer->finish(unread); }

private:
    const Job& m_job;
    std::unique_ptr<TableWriter> m_writer;
};

/// Writes the unknown words of a survey of pieces, the commonest first, each with its reading, gloss and a sentence.
void writeUnknownWords(const Job& job, const WordStatistics& survey, const QStringList& unread, OutputFormat format,
                       Destination& destination);

} // namespace hansift
