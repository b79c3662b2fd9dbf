#pragma once

#include "app/job/pass.h"
#include "app/report/categories.h"
#include "app/report/destination.h"

namespace hansift {

/// Writes one self-contained page: the counts, and each text with its matches highlighted by category.
class HtmlReport final : public Pass {
public:
    HtmlReport(const Job& job, Destination& destination);

    void take(std::span<const Passage> passages, Turn& turn) override;
    void finish();

private:
    void highlight(const Passage& passage, std::string& html) const;
    std::string startOfMark(EntryId entry, std::string_view title) const;

    const Job& m_job;
    Destination& m_destination;
    Categories m_categories;
    Totals m_totals;
};

} // namespace hansift
