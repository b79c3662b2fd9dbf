#include "app/reports/unmatched_table.h"

namespace hansift {

UnmatchedTable::UnmatchedTable(const Job& job, bool byFile, OutputFormat format, Destination& destination)
    : m_job(job), m_isByFile(byFile),
      m_writer(makeTableWriter(format, byFile ? FieldNames{"file", "entry", "count"} : FieldNames{"entry", "count"},
                               destination)),
      m_survey(job, WordStatistics::Scope::Pieces, [this](const TextTally& tally) {
          if (m_isByFile)
              addText(tally);
      }) {}

void UnmatchedTable::addText(const TextTally& tally) {
    std::vector<Count> counts;
    counts.reserve(tally.unmatched.size());
    for (const auto& [word, count] : tally.unmatched)
        if (!m_job.lexicon->isStopWord(m_survey.word(word).text))
            counts.push_back({indexOf(word), count});
    rank(counts);
    const std::string file = m_job.texts[indexOf(tally.text)].path.toStdString();
    for (const auto& [word, count] : counts)
        m_writer->add({file, m_survey.word(WordId{word}).text, count});
}

void UnmatchedTable::finish(const QStringList& unread) {
    if (!m_isByFile) {
        m_survey.finish();
        std::vector<Count> counts;
        for (u32 id = 0; const Word& word : m_survey.words()) {
            if (word.entry == EntryId::None && word.count != 0 && !m_job.lexicon->isStopWord(word.text))
                counts.push_back({id, word.count});
            ++id;
        }
        rank(counts);
        for (const auto& [word, count] : counts)
            m_writer->add({m_survey.word(WordId{word}).text, count});
    }
    m_writer->finish(unread);
}

} // namespace hansift
