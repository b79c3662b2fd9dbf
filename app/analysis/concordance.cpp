#include "app/analysis/concordance.h"

namespace hansift {

Concordance::Concordance(Engine& engine, Job job, std::optional<EntryId> entry, const std::stop_token& stop)
    : m_senses(job), m_entry(entry), m_infos(job.texts.size()) {
    const std::stop_callback onStop(stop, [this] { m_enough.request_stop(); });
    job.backend = Backend::Cpu;
    engine.run(job, *this, {m_enough.get_token()});
}

template <class Unit>
const Unit* Concordance::keep(std::basic_string_view<Unit> text) {
    Unit* const kept = text.empty() ? nullptr : std::pmr::polymorphic_allocator<Unit>(&m_texts).allocate(text.size());
    std::ranges::copy(text, kept);
    return kept;
}

void Concordance::take(std::span<const Passage> passages, Turn& turn) {
    turn.wait();
    for (const Passage& passage : passages) {
        m_infos[indexOf(passage.text)] = passage.info;
        MatchDescriber describer(passage, m_senses, contextCharacters);
        for (const Span& span : passage.matches) {
            if (m_entry && span.entry != *m_entry)
                continue;
            if (m_matches.size() == mostMatches) {
                m_enough.request_stop();
                return;
            }
            Match& match = m_matches.emplace_back(describer.describe(span));
            match.context = keep(std::string_view(match.context, match.right().end()));
            match.reading = {keep(match.reading), match.reading.size()};
        }
    }
}

} // namespace hansift
