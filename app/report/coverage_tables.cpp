#include "app/report/coverage_tables.h"

#include "app/pinyin/pronouncer.h"

namespace hansift {

CoverageTable::CoverageTable(const Job& job, Format format, Destination& destination)
    : m_job(job),
      m_writer(makeTableWriter(format, {"file", "words", "known", "composed", "percent", "distinct", "distinct_known"},
                               destination)) {}

void CoverageTable::add(TextId text, const Coverage& coverage) {
    m_writer->add({m_job.texts[indexOf(text)].path.toStdString(), coverage.words, coverage.known, coverage.composed,
                   coverage.percent(), coverage.distinct, coverage.distinctKnown});
}

void writeUnknownWords(const Job& job, const Survey& survey, Format format, Destination& destination) {
    const Lexicon& lexicon = *job.lexicon;
    const Pronouncer pronouncer(job.lexicon, job.mode);
    const auto writer = makeTableWriter(format, {"entry", "pinyin", "gloss", "sentence", "count"}, destination);
    for (const WordId id : survey.unknownWords()) {
        const Word& word = survey.word(id);
        const bool isListed = word.entry != EntryId::None;
        writer->add({isListed ? lexicon.spelling(word.entry) : word.text, pronouncer.readingOf(word.text, word.entry),
                     isListed ? lexicon.gloss(word.entry, word.text) : "", word.sentence, word.count});
    }
    writer->finish();
}

} // namespace hansift
