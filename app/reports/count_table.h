#pragma once

#include "app/analysis/ranking.h"
#include "app/lexicon/categories.h"
#include "app/output/encoded_cell_cache.h"
#include "app/output/writing_pass.h"

namespace hansift {

struct CountLayout {
    bool byFile = false;
    bool byCategory = false; ///< In place of by entry.
    bool zeros = false;
    bool matrix = false; ///< A row for each file, with its length and a column for each entry or category.

    bool isByText() const { return byFile || matrix; }
    Output output() const { return isByText() ? Output::Spans : Output::Totals; }
};

/// Writes counts: by file, then the highest first, then in dictionary order.
/// A layout that needs Output::Spans takes them as a pass; any other is given the totals.
class CountTable final : public Pass {
public:
    CountTable(const Job& job, const CountLayout& layout, OutputFormat format, Destination& destination);

    void take(std::span<const Passage> passages, Turn& turn) override;
    void add(const Totals& totals);
    void finish(const QStringList& unread = {});

private:
    /// Of one text, or of all.
    struct Counts {
        std::vector<Count> byEntry;
        TextId text{};
        u64 characters = 0;
    };

    void writeMatrix(const QStringList& unread);
    bool isListed(u32 id) const;
    // An id is that of an entry or of a category, as the layout has it.
    u32 idCount() const;
    std::string_view nameOf(u32 id) const;
    bool joinWithEarlier(const Passage& passage, Counts& counts);
    std::vector<Count> regroup(std::vector<Count> byEntry) const;
    void encode(Counts counts, std::string& rows) const;

    const Job& m_job;
    CountLayout m_layout;
    EntryCounter m_entryCounter;
    std::optional<Categories> m_categories;
    OutputFormat m_format;
    Destination& m_destination;
    std::unique_ptr<TableWriter> m_writer;
    std::vector<Counts> m_matrixRows;             ///< They are held, as the columns depend on what is found.
    std::optional<EncodedCellCache> m_entryCells; ///< Only where entries come again for each text.
    PerThread<std::string> m_buffers;
    // Of the text that has begun and not ended.
    SparseCounts<u32> m_openCounts;
    u64 m_openCharacters = 0;

    Turnstile m_writing;
    u64 m_nextTicket = 0;
};

} // namespace hansift
