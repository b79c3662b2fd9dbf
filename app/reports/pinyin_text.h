#pragma once

#include "app/language/pronouncer.h"
#include "app/output/writing_pass.h"

namespace hansift {

/// Writes each text line for line, with its words in pinyin and all else as it is.
class PinyinText final : public WritingPass {
public:
    PinyinText(const Job& job, const PinyinOptions& options, Destination& destination)
        : m_pronouncer(job.lexicon, job.mode, options), m_trie(job.lexicon->table().trie()),
          m_destination(destination) {}

    Needs needs() const override { return {.wholeTokens = true}; }
    void finish(const QStringList& = {}) {}

private:
    void encode(const Passage& passage, PendingOutput& pending) const override;
    Sink& sink() override { return m_destination; }

    Pronouncer m_pronouncer;
    const Trie& m_trie;
    Destination& m_destination;
};

} // namespace hansift
