#pragma once

#include "app/pinyin/pronouncer.h"
#include "app/report/table_writer.h"

namespace hansift {

/// Writes a row for each Han character, in text order.
class PinyinTable final : public Pass {
public:
    PinyinTable(const Job& job, const PinyinOptions& options, Format format, Destination& destination);

    Needs needs() const override { return {.positions = true, .wholePieces = true}; }
    void take(std::span<const Passage> passages, Turn& turn) override;
    void finish() { m_writer->finish(); }

private:
    void encode(const Passage& passage, std::string& rows) const;

    const Job& m_job;
    Pronouncer m_pronouncer;
    bool m_namesFiles;
    std::unique_ptr<TableWriter> m_writer;
};

} // namespace hansift
