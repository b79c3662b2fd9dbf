#pragma once

#include "app/pinyin/pronouncer.h"
#include "app/report/table_pass.h"

namespace hansift {

/// Writes a row for each Han character, in text order.
class PinyinTable final : public TablePass {
public:
    PinyinTable(const Job& job, const PinyinOptions& options, Format format, Destination& destination);

    Needs needs() const override { return {.positions = true, .wholePieces = true}; }

private:
    void encode(const Passage& passage, const TableWriter& writer, std::string& rows) const override;

    const Job& m_job;
    Pronouncer m_pronouncer;
    bool m_namesFiles;
};

} // namespace hansift
