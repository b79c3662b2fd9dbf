#include "app/report/coverage_tables.h"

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
    const auto writer = makeTableWriter(format, {"entry", "pinyin", "gloss", "sentence", "count"}, destination);
    for (const WordId id : survey.unknownWords()) {
        const Word& word = survey.word(id);
        if (word.entry == EntryId::None)
            writer->add({word.text, Cell(), Cell(), word.sentence, word.count});
        else
            writer->add({lexicon.spelling(word.entry), lexicon.pinyin(word.entry, word.text),
                         lexicon.gloss(word.entry, word.text), word.sentence, word.count});
    }
    writer->finish();
}

} // namespace hansift
