#include "core/scanner.h"

#include "core/batch/candidate_finder.h"
#include "core/batch/longest_finder.h"
#include "core/host_text.h"

#include <algorithm>

namespace hansift {
namespace {

/// Where to end the batch that starts at `begin`: at a cut point near the most that fits, if there is one.
u32 batchEnd(const HostText& text, Mode mode, u32 begin, u32 size) {
    if (size - begin <= Batch::maxBytes)
        return size;
    const u32 limit = begin + Batch::maxBytes - 4;
    for (const u32 slack : {64U, 512U, Batch::maxBytes - 8})
        if (const u32 cut = nextCutPoint(text, mode, text.align(limit - slack), limit); cut < limit)
            return cut;
    return nextCutPoint(text, mode, text.align(limit), size);
}

} // namespace

/// Matches stretches that fit a batch.
class Scanner::InBatches {
public:
    InBatches(const Trie& trie, Mode mode)
        : m_mode(mode), m_batch(trie), m_covers(mode == Mode::Segment ? Batch::maxBytes + 1 : 0) {}

    void find(std::string_view stretch, u32 origin, std::vector<Span>& spans) {
        m_batch.load(stretch, m_mode);
        const auto chosen = chooseInto(m_spans, std::identity());
        const u32* const offsets = m_batch.locate();
        for (auto span = spans.insert(spans.end(), chosen.begin(), chosen.end()); span != spans.end(); ++span) {
            const u32 start = offsets[span->start];
            span->length = static_cast<u16>(offsets[span->end()] - start);
            span->start = origin + start;
        }
    }

    std::span<const EntryId> findEntries(std::string_view stretch) {
        m_batch.load(stretch, m_mode);
        if (m_mode == Mode::All) // Every candidate is a match, and counting needs no order.
            return m_candidates.findEntries();
        return chooseInto(m_entries, [](const Span& span) { return span.entry; });
    }

private:
    template <class Item, class Keep>
    std::span<const Item> chooseInto(std::vector<Item>& chosen, Keep keep) {
        const u32 most = m_mode == Mode::All ? m_candidates.findInOrder() : m_batch.size();
        chosen.resize(std::max<std::size_t>(chosen.size(), most + 1));
        Item* next = chosen.data();
        auto sink = [&](const Span& span, bool isMatch) {
            *next = keep(span);
            next += isMatch;
        };
        switch (m_mode) {
        case Mode::Words:
            chooseWords(m_longest, sink);
            break;
        case Mode::Longest:
            chooseLongest(m_longest, sink);
            break;
        case Mode::Segment:
            m_candidates.findByStart();
            chooseCheapest(m_candidates, m_covers.data(), sink);
            break;
        case Mode::All:
            chooseAll(m_candidates, sink);
        }
        return {chosen.data(), next};
    }

    Mode m_mode;
    Batch m_batch;
    LongestFinder m_longest{m_batch};
    CandidateFinder m_candidates{m_batch};
    std::vector<Cover> m_covers;
    std::vector<Span> m_spans;
    std::vector<EntryId> m_entries;
};

Scanner::Scanner(Table table, Mode mode)
    : m_table(std::move(table)), m_mode(mode), m_inBatches(std::make_unique<InBatches>(m_table.trie(), mode)) {}

Scanner::Scanner(Scanner&&) noexcept = default;
Scanner& Scanner::operator=(Scanner&&) noexcept = default;
Scanner::~Scanner() = default;

template <class OnBatch, class Sink>
void Scanner::scan(const Chunk& chunk, OnBatch onBatch, Sink onLongStretch) {
    const HostText text(m_table.trie(), chunk.text);
    const auto size = static_cast<u32>(chunk.text.size() - chunk.overhang);
    for (u32 begin = 0, end = 0; begin < size; begin = end) {
        end = batchEnd(text, m_mode, begin, size);
        const std::string_view stretch = chunk.text.substr(begin, end - begin);
        if (stretch.size() <= Batch::maxBytes && (end < size || chunk.overhang == 0)) {
            onBatch(stretch, begin);
        } else {
            const auto characters = std::ranges::count_if(stretch, [](u8 byte) { return !utf8::isContinuation(byte); });
            std::vector<Cover> covers(m_mode == Mode::Segment ? characters + 1 : 0);
            Walker walker(text, begin, end);
            choose(m_mode, walker, covers.data(), onLongStretch);
        }
    }
}

void Scanner::find(const Chunk& chunk, std::vector<Span>& spans) {
    scan(
        chunk, [&](std::string_view stretch, u32 origin) { m_inBatches->find(stretch, origin, spans); },
        [&spans](const Span& span, bool isMatch) {
            if (isMatch)
                spans.push_back(span);
        });
}

void Scanner::count(const Chunk& chunk, Counters& counters) {
    scan(
        chunk, [&](std::string_view stretch, u32 /*origin*/) { counters.add(m_inBatches->findEntries(stretch)); },
        [&counters](const Span& span, bool isMatch) { counters.add({&span.entry, isMatch ? 1U : 0U}); });
}

} // namespace hansift
