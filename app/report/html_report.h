#pragma once

#include "app/job/entry_totals.h"
#include "app/pinyin/reading_counts.h"
#include "app/report/categories.h"
#include "app/report/entry_memo.h"
#include "app/report/writing_pass.h"

namespace hansift {

/// Writes one self-contained page: the counts, and each text with its matches highlighted by category.
class HtmlReport final : public WritingPass {
public:
    HtmlReport(const Job& job, Destination& destination);

    void finish(const QStringList& unread = {});

private:
    void encode(const Passage& passage, Backlog& backlog) const override;
    Sink& sink() override { return m_destination; }
    std::string startOfMark(EntryId entry, std::string_view title) const;

    const Job& m_job;
    Destination& m_destination;
    Categories m_categories;
    EntryMemo m_markStarts;
    EntryTotals m_totals;
    ReadingCounts m_readings{m_job};
};

} // namespace hansift
