#pragma once

#include "core/choose.h"
#include "core/counters.h"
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
    Scanner(Scanner&&) noexcept;
    Scanner& operator=(Scanner&&) noexcept;
    ~Scanner();

    /// Appends the matches, in text order.
    void find(const Chunk& chunk, std::vector<Span>& spans);
    void count(const Chunk& chunk, Counters& counters);

private:
    template <class OnBatch, class Sink>
    void scan(const Chunk& chunk, OnBatch onBatch, Sink onLongStretch);

    class InBatches;

    Table m_table;
    Mode m_mode;
    std::unique_ptr<InBatches> m_inBatches; ///< Too large for a stack.
};

} // namespace hansift
