#pragma once

#include "app/pinyin/senses.h"
#include "app/report/entry_memo.h"
#include "app/report/writing_pass.h"

namespace hansift {

/// Writes a row for each match, in text order.
class MatchTable final : public WritingPass {
public:
    /// `context` is the number of characters to show on either side, if any.
    MatchTable(const Job& job, std::optional<u32> context, Format format, Destination& destination);

    Needs needs() const override { return {.positions = true}; }
    void finish(const QStringList& unread = {}) { m_writer->finish(unread); }

private:
    Fields fields() const;
    void encode(const Passage& passage, Backlog& backlog) const override;
    Sink& sink() override { return *m_writer; }

    const Job& m_job;
    std::optional<u32> m_context;
    bool m_hasCategories;
    bool m_hasCues;
    Senses m_senses{m_job};
    std::unique_ptr<TableWriter> m_writer;
    EntryMemo m_entryCells;
    EntryMemo m_categoryCells;
};

/// The time of the subtitle on a line, as 01:02:03.456. Empty if the text has none there.
std::string cueTimeAt(const TextInfo& info, u64 line);

} // namespace hansift
