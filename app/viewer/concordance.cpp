#include "app/viewer/concordance.h"

#include "app/language/context.h"

namespace hansift {

Concordance::Concordance(Engine& engine, Job job, std::optional<EntryId> entry, u32 most, const std::stop_token& stop)
    : m_senses(job), m_entry(entry), m_most(most) {
    const std::stop_callback onStop(stop, [this] { m_enough.request_stop(); });
    job.backend = Backend::Cpu;
    engine.run(job, *this, {m_enough.get_token()});
}

void Concordance::take(std::span<const Passage> passages, Turn& turn) {
    constexpr u32 contextCharacters = 14;
    turn.wait();
    for (const Passage& passage : passages) {
        m_hasCues = m_hasCues || passage.info->anchors.has(AnchorKind::Time);
        PositionFinder positions(passage);
        Senses::InPassage readings(m_senses, passage);
        for (const Span& match : passage.matches) {
            if (m_entry && match.entry != *m_entry)
                continue;
            if (m_hits.size() == m_most) {
                m_enough.request_stop();
                return;
            }
            const std::string_view text = passage.textOf(match);
            const std::string_view left = leftContext(passage, text, contextCharacters);
            const std::string_view right = rightContext(passage, text, contextCharacters);
            auto* context = static_cast<char*>(m_contexts.allocate(left.size() + text.size() + right.size(), 1));
            std::ranges::copy(right, std::ranges::copy(text, std::ranges::copy(left, context).out).out);
            m_hits.push_back({positions.of(text), passage.text, match.entry, context, static_cast<u16>(left.size()),
                              match.length, static_cast<u16>(right.size()), readings.readingOf(text, match.entry)});
        }
    }
}

} // namespace hansift
