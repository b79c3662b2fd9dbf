#include "app/reports/coverage_tables.h"

namespace hansift {

CoverageTable::CoverageTable(const Job& job, OutputFormat format, Destination& destination)
    : m_job(job),
      m_writer(makeTableWriter(format, {"file", "words", "known", "composed", "percent", "distinct", "distinct_known"},
                               destination)) {}

void CoverageTable::add(TextId text, const Coverage& coverage) {
    m_writer->add({m_job.texts[indexOf(text)].path.toStdString(), coverage.words, coverage.known, coverage.composed,
                   coverage.percent(), coverage.distinct, coverage.distinctKnown});
}

void writeUnknownWords(const Job& job, const WordStatistics& survey, const QStringList& unread, OutputFormat format,
                       Destination& destination) {
    const auto writer = makeTableWriter(format, {"entry", "pinyin", "gloss", "sentence", "count"}, destination);
    for (const auto& [id, usage] : survey.unknownUsages()) {
        const Word& word = survey.word(id);
        writer->add({word.entry != EntryId::None ? job.lexicon->spelling(word.entry) : word.text, usage.sense.pinyin,
                     usage.sense.gloss, usage.sentence, usage.count});
    }
    writer->finish(unread);
}

} // namespace hansift
