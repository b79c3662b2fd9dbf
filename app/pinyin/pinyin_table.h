#pragma once

#include "app/pinyin/pronouncer.h"
#include "app/report/writing_pass.h"

namespace hansift {

/// Writes a row for each Han character, in text order.
class PinyinTable final : public WritingPass {
public:
    PinyinTable(const Job& job, const PinyinOptions& options, Format format, Destination& destination);

    Needs needs() const override { return {.positions = true, .wholePieces = true}; }
    void finish(const QStringList& unread = {}) { m_writer->finish(unread); }

private:
    void encode(const Passage& passage, Backlog& backlog) const override;
    Sink& sink() override { return *m_writer; }

    const Job& m_job;
    Pronouncer m_pronouncer;
    bool m_namesFiles;
    std::unique_ptr<TableWriter> m_writer;
};

} // namespace hansift
