#pragma once

#include "app/report/survey.h"
#include "app/report/table_writer.h"

namespace hansift {

/// Writes a row for each text: how much of it is known.
class CoverageTable {
public:
    CoverageTable(const Job& job, Format format, Destination& destination);

    void add(TextId text, const Coverage& coverage);
    void finish(const QStringList& unread = {}) { m_writer->finish(unread); }

private:
    const Job& m_job;
    std::unique_ptr<TableWriter> m_writer;
};

/// Writes the unknown words of a survey of pieces, the commonest first, each with its reading, gloss and a sentence.
void writeUnknownWords(const Job& job, const Survey& survey, const QStringList& unread, Format format,
                       Destination& destination);

} // namespace hansift
