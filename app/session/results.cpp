#include "app/session/results.h"

#include <QScopeGuard>

namespace hansift {
namespace {

class Both final : public Pass {
public:
    Both(Document& document, Survey& survey) : m_document(document), m_survey(survey) {}

    Needs needs() const override { return {.positions = true, .wholePieces = m_survey.needs().wholePieces}; }
    void take(std::span<const Passage> passages, Turn& turn) override {
        m_document.take(passages, turn);
        m_survey.take(passages, turn);
    }

private:
    Document& m_document;
    Survey& m_survey;
};

} // namespace

Results::Results(Engine& engine, const std::shared_ptr<Document>& document, const JobControl& control)
    : m_document(document), m_survey(
                                job(), readsEveryWord(job()) ? Survey::Scope::Pieces : Survey::Scope::Matches,
                                [this](const TextTally& tally) { summarize(tally); }, true),
      m_texts(job().texts.size()), m_isComposed(job().lexicon->entryCount()) {
    {
        const auto closing = qScopeGuard([&] { document->close(); });
        Both both(*document, m_survey);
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
