#pragma once

#include "app/report/table_pass.h"

namespace hansift {

/// Writes a row for each match, in text order.
class MatchTable final : public TablePass {
public:
    /// `context` is the number of characters to show on either side, if any.
    MatchTable(const Job& job, std::optional<u32> context, Format format, Destination& destination);

    Needs needs() const override { return {.positions = true}; }

private:
    Fields fields() const;
    void encode(const Passage& passage, const TableWriter& writer, std::string& rows) const override;

    const Job& m_job;
    std::optional<u32> m_context;
    bool m_hasCategories;
    bool m_hasCues;
};

/// The time of the subtitle on a line, as 01:02:03.456. Empty if the text has none there.
std::string cueTimeAt(const TextInfo& info, u64 line);

} // namespace hansift
