#pragma once

#include "app/job/pass.h"
#include "app/report/table_writer.h"

namespace hansift {

/// Writes a row for each match, in text order.
class MatchTable final : public Pass {
public:
    /// `context` is the number of characters to show on either side, if any.
    MatchTable(const Job& job, std::optional<u32> context, Format format, Destination& destination);

    Needs needs() const override { return {.positions = true}; }
    void take(std::span<const Passage> passages, Turn& turn) override;
    void finish() { m_writer->finish(); }

private:
    Fields fields() const;
    void encode(const Passage& passage, std::string& rows) const;

    const Job& m_job;
    std::optional<u32> m_context;
    bool m_hasCategories;
    bool m_hasCues;
    std::unique_ptr<TableWriter> m_writer;
};

/// The time of the subtitle on a line, as 01:02:03.456. Empty if the text has none there.
std::string cueTimeAt(const TextInfo& info, u64 line);

} // namespace hansift
