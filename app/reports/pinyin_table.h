#pragma once

#include "app/language/pronouncer.h"
#include "app/output/writing_pass.h"

namespace hansift {

/// Writes a row for each Han character, in text order.
class PinyinTable final : public WritingPass {
public:
    PinyinTable(const Job& job, const PinyinOptions& options, OutputFormat format, Destination& destination);

    Needs needs() const override { return {.positions = true, .wholeTokens = true}; }
    void finish(const QStringList& unread = {}) { m_writer->finish(unread); }

private:
    void encode(const Passage& passage, PendingOutput& pending) const override;
    Sink& sink() override { return *m_writer; }

    const Job& m_job;
    Pronouncer m_pronouncer;
    bool m_namesFiles;
    std::unique_ptr<TableWriter> m_writer;
};

} // namespace hansift
