#pragma once

#include "core/batch.h"
#include "core/table.h"

namespace hansift {

/// Valid UTF-8 that can be matched without the text around it.
struct Chunk {
    std::string_view text;
    /// Only in Mode::All, where a stretch without cut points was torn: so many bytes at the end of `text` belong to the
    /// next chunk. A match may end there, but not start.
    u32 overhang = 0;
};

/// Matches on one CPU core.
class Scanner {
public:
    Scanner(Table table, Mode mode);

    /// Appends the matches, in text order.
    void find(const Chunk& chunk, std::vector<Span>& spans);
    /// Adds the matches to `counts`, which is indexed by entry.
    void count(const Chunk& chunk, std::span<u32> counts);

private:
    template <class OnBatch, class Sink>
    void scan(const Chunk& chunk, OnBatch onBatch, Sink onLongStretch);
    std::span<const Span> chooseInBatch();

    Table m_table;
    Mode m_mode;
    Batch m_batch;
    std::vector<Cover> m_covers;
    std::vector<Span> m_chosen;
};

} // namespace hansift
