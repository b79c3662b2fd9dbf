#include "core/scanner.h"

#include "core/batch.h"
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

Scanner::Scanner(Table table, Mode mode)
    : m_table(std::move(table)), m_mode(mode), m_batch(std::make_unique<Batch>(m_table.trie())),
      m_covers(mode == Mode::Segment ? Batch::maxBytes + 1 : 0) {}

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
            m_batch->load(stretch, m_mode);
            onBatch(begin);
        } else {
            const auto characters = std::ranges::count_if(stretch, [](u8 byte) { return !utf8::isContinuation(byte); });
            std::vector<Cover> covers(m_mode == Mode::Segment ? characters + 1 : 0);
            Walker walker(text, begin, end);
            choose(m_mode, walker, covers.data(), onLongStretch);
        }
    }
}

template <class Item, class Keep>
std::span<const Item> Scanner::chooseInBatch(std::vector<Item>& chosen, Keep keep) {
    if (m_mode == Mode::Segment)
        m_batch->priceCandidates();
    const u32 candidates = m_mode == Mode::All ? m_batch->linkCandidates() : 0;
    chosen.resize(std::max<std::size_t>({chosen.size(), candidates + 1, m_batch->end() + 1}));
    Item* next = chosen.data();
    auto sink = [&](const Span& span, bool isMatch) {
        *next = keep(span);
        next += isMatch;
    };
    choose(m_mode, *m_batch, m_covers.data(), sink);
    return {chosen.data(), next};
}

void Scanner::find(const Chunk& chunk, std::vector<Span>& spans) {
    scan(
        chunk,
        [&](u32 origin) {
            const auto chosen = chooseInBatch(m_chosenSpans, std::identity());
            const u32* const offsets = m_batch->locate();
            for (auto span = spans.insert(spans.end(), chosen.begin(), chosen.end()); span != spans.end(); ++span) {
                const u32 start = offsets[span->start];
                span->length = static_cast<u16>(offsets[span->end()] - start);
                span->start = origin + start;
            }
        },
        [&spans](const Span& span, bool isMatch) {
            if (isMatch)
                spans.push_back(span);
        });
}

void Scanner::count(const Chunk& chunk, Counters& counters) {
    scan(
        chunk,
        [&](u32 /*origin*/) {
            // In Mode::All every candidate is a match, and counting needs no order.
            counters.add(m_mode == Mode::All
                             ? m_batch->findEntries()
                             : chooseInBatch(m_chosenEntries, [](const Span& span) { return span.entry; }));
        },
        [&counters](const Span& span, bool isMatch) { counters.add({&span.entry, isMatch ? 1U : 0U}); });
}

} // namespace hansift
