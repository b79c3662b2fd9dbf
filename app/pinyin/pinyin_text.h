#pragma once

#include "app/job/per_thread.h"
#include "app/pinyin/pronouncer.h"
#include "app/report/destination.h"

namespace hansift {

/// Writes each text line for line, with its words in pinyin and all else as it is.
class PinyinText final : public Pass {
public:
    PinyinText(const Job& job, const PinyinOptions& options, Destination& destination)
        : m_pronouncer(job.lexicon, job.mode, options), m_trie(job.lexicon->table().trie()),
          m_destination(destination) {}

    Needs needs() const override { return {.wholePieces = true}; }
    void take(std::span<const Passage> passages, Turn& turn) override;
    void finish() {}

private:
    class Lines;

    void write(const Passage& passage, Lines& out) const;

    Pronouncer m_pronouncer;
    const Trie& m_trie;
    Destination& m_destination;
    PerThread<std::string> m_buffers;
};

} // namespace hansift
