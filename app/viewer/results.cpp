#include "app/viewer/results.h"

#include <QScopeGuard>

namespace hansift {
namespace {

class Both final : public Pass {
public:
    Both(BlockIndex& blockIndex, WordStatistics& survey) : m_blockIndex(blockIndex), m_survey(survey) {}

    Needs needs() const override { return {.positions = true, .wholeTokens = m_survey.needs().wholeTokens}; }
    void take(std::span<const Passage> passages, Turn& turn) override {
        m_blockIndex.take(passages, turn);
        m_survey.take(passages, turn);
    }

private:
    BlockIndex& m_blockIndex;
    WordStatistics& m_survey;
};

} // namespace

Results::Results(Engine& engine, const std::shared_ptr<BlockIndex>& blockIndex, const JobControl& control)
    : m_blockIndex(blockIndex),
      m_survey(
          job(), readsEveryWord(job()) ? WordStatistics::Scope::Pieces : WordStatistics::Scope::Matches,
          [this](const TextTally& tally) { summarize(tally); }, true),
      m_texts(job().texts.size()), m_isComposed(job().lexicon->entryCount()) {
    {
        const auto closing = qScopeGuard([&] { blockIndex->close(); });
        Both both(*blockIndex, m_survey);
        m_report = engine.run(job(), both, control);
    }
    if (!m_report.cancelled)
        m_hints = suggestOptions(job(), m_report);
    m_survey.finish();
    m_coverage = m_survey.coverage();
    m_unknownWords = m_survey.unknownWords();
    m_totals = m_survey.totals();
    for (const Word& word : m_survey.words()) {
        if (word.entry != EntryId::None && word.count != 0 && !job().lexicon->isStopWord(word.entry)) {
            m_found.push_back(word.entry);
            m_isComposed[indexOf(word.entry)] = word.familiarity == Word::Familiarity::Composed;
        }
    }
    std::ranges::sort(m_found, {}, [this](EntryId entry) { return std::pair(~countOf(entry), entry); });
}

void Results::summarize(const TextTally& tally) {
    TextSummary& text = m_texts[indexOf(tally.text)];
    text = {.isWhole = true, .characters = tally.characters, .coverage = tally.coverage};
    text.matches = tally.matches;
    text.entries = tally.entries;
}

} // namespace hansift
