#include "app/viewer/file_counts.h"

namespace hansift {

FileCounts::FileCounts(Engine& engine, Job job, std::span<const EntryId> entries, const std::stop_token& stop)
    : m_columnOfEntry(job.lexicon->entryCount()) {
    constexpr std::size_t mostCategories = 20;
    if (job.lexicon->hasCategories() && m_categories.emplace(*job.lexicon).names().size() > mostCategories)
        m_categories.reset();
    m_columns = categories().size();
    for (const EntryId entry : entries)
        m_columnOfEntry[indexOf(entry)] = static_cast<u16>(m_columns++);
    m_counts.resize(job.texts.size() * m_columns);
    job.backend = Backend::Cpu;
    engine.run(job, *this, {stop});
}

std::span<const std::string_view> FileCounts::categories() const {
    return m_categories ? m_categories->names() : std::span<const std::string_view>();
}

void FileCounts::take(std::span<const Passage> passages, Turn& turn) {
    turn.finishWith([&] { std::ranges::for_each(passages, std::bind_front(&FileCounts::count, this)); });
}

void FileCounts::count(const Passage& passage) {
    const auto row = std::span(m_counts).subspan(indexOf(passage.text) * m_columns);
    for (const Span& match : passage.matches) {
        if (const auto column = m_columnOfEntry[indexOf(match.entry)])
            ++row[*column];
        if (m_categories)
            for (const CategoryId category : m_categories->of(match.entry))
                ++row[indexOf(category)];
    }
}

} // namespace hansift
