#pragma once

#include "app/base/destination.h"
#include "app/base/per_thread.h"
#include "app/engine/pass.h"

namespace hansift {

/// Writes each text line for line, with one space between its pieces.
class Splitter final : public Pass {
public:
    Splitter(const Job& job, Destination& destination)
        : m_trie(job.lexicon->table().trie()), m_mayOverlap(job.mode == Mode::All), m_destination(destination) {}

    Needs needs() const override { return {.wholeTokens = true}; }
    void take(std::span<const Passage> passages, Turn& turn) override;

private:
    const Trie& m_trie;
    bool m_mayOverlap;
    Destination& m_destination;
    PerThread<std::string> m_buffers;
    bool m_isLineOpen = false;
};

} // namespace hansift
