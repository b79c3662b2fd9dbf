#pragma once

#include "app/language/senses.h"
#include "app/output/encoded_cell_cache.h"
#include "app/output/writing_pass.h"

namespace hansift {

/// Writes a row for each match, in text order.
class MatchTable final : public WritingPass {
public:
    /// `context` is the number of characters to show on either side, if any.
    MatchTable(const Job& job, std::optional<u32> context, OutputFormat format, Destination& destination);

    Needs needs() const override { return {.positions = true}; }
    void finish(const QStringList& unread = {}) { m_writer->finish(unread); }

private:
    FieldNames fields() const;
    void encode(const Passage& passage, PendingOutput& pending) const override;
    Sink& sink() override { return *m_writer; }

    const Job& m_job;
    std::optional<u32> m_context;
    bool m_hasCategories;
    bool m_hasCues;
    Senses m_senses{m_job};
    std::unique_ptr<TableWriter> m_writer;
    EncodedCellCache m_entryCells;
    EncodedCellCache m_categoryCells;
};

/// The time of the subtitle on a line, as 01:02:03.456. Empty if the text has none there.
std::string cueTimeAt(const TextInfo& info, u64 line);

} // namespace hansift
