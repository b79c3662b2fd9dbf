#pragma once

#include "app/engine/engine.h"
#include "app/lexicon/categories.h"

namespace hansift {

/// A row of counts for each text of a job. Its columns are the categories, and then some entries.
class FileCounts final : private Pass {
public:
    /// Runs the job on the CPU.
    FileCounts(Engine& engine, Job job, std::span<const EntryId> entries, const std::stop_token& stop);

    /// None, if there are too many to look through.
    std::span<const std::string_view> categories() const;
    u64 at(TextId text, std::size_t column) const { return m_counts[indexOf(text) * m_columns + column]; }

private:
    void take(std::span<const Passage> passages, Turn& turn) override;
    void count(const Passage& passage);

    std::optional<Categories> m_categories;
    std::vector<std::optional<u16>> m_columnOfEntry;
    std::size_t m_columns = 0;
    std::vector<u64> m_counts;
};

} // namespace hansift
