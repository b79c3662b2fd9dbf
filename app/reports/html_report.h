#pragma once

#include "app/analysis/reading_counts.h"
#include "app/engine/entry_totals.h"
#include "app/lexicon/categories.h"
#include "app/output/encoded_cell_cache.h"
#include "app/output/writing_pass.h"

namespace hansift {

/// Writes one self-contained page: the counts, and each text with its matches highlighted by category.
class HtmlReport final : public WritingPass {
public:
    HtmlReport(const Job& job, Destination& destination);

    void finish(const QStringList& unread = {});

private:
    void encode(const Passage& passage, PendingOutput& pending) const override;
    Sink& sink() override { return m_destination; }
    std::string startOfMark(EntryId entry, std::string_view title) const;

    const Job& m_job;
    Destination& m_destination;
    Categories m_categories;
    EncodedCellCache m_markStarts;
    EntryTotals m_totals;
    ReadingCounts m_readings{m_job};
};

} // namespace hansift
