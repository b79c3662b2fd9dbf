#include "gpu/client/shared_job.h"

#include "core/table_builder.h"
#include "gpu/kernel/slice.h"

#include <algorithm>

namespace hansift::gpu {

SharedJob::SharedJob(const Table& table, Mode mode, Slots ring)
    : m_layout{.mode = mode,
               .slotCount = ring.count,
               .textBytes = ring.textBytes,
               .spanCount = ring.spans,
               .totalCount = ring.spans == 0 ? table.entryCount() : 0,
               .tableBytes = table.image().size()},
      m_memory(m_layout.memoryBytes()) {
    m_layout.memoryName = {m_memory.name()};
    std::ranges::copy(table.image(), m_memory.at<std::byte>(m_layout.tableOffset()));
}

u32 SharedJob::begin(Worker& worker, u32 slotsPerBatch) {
    if (m_wholeCopies[0] || m_wholeCopies[1])
        m_earlierWorkers = totals();
    m_wholeCopies = {};
    m_started.clear();
    m_layout.slotsPerBatch = slotsPerBatch;
    const u32 granted = worker.ask(m_layout, Step::Allocate).slotsPerBatch;
    // The worker has pinned the pages. Reading maps many of them at once, where the lanes' writing would map each
    // alone.
    for (u64 offset = 0; offset < m_layout.tableOffset(); offset += 32 << 10) [[maybe_unused]]
        const char byte = *m_memory.at<volatile char>(offset);
    return granted;
}

std::vector<ChunkResult> SharedJob::exchange(Worker& worker, std::span<const MatchBatch::Item> next,
                                             const std::function<void()>& meanwhile, u32 rescans) {
    MatchBatch batch{.bank = 1 - m_startedBank, .rescans = rescans, .itemCount = static_cast<u32>(next.size())};
    while (std::ranges::count(m_wholeCopies, batch.totalsCopy) != 0)
        ++batch.totalsCopy;
    std::ranges::copy(next, batch.items.begin());
    worker.tell(batch);
    meanwhile();
    const MatchBatch::Answer answer = worker.answerTo<MatchBatch>(Step::Match);
    std::vector<Deferral> deferred(answer.deferredCount);
    worker.receive(std::as_writable_bytes(std::span(deferred)), Step::CopyOut);

    const auto items = std::exchange(m_started, {next.begin(), next.end()});
    if (!items.empty())
        m_wholeCopies[m_startedBank] = batch.totalsCopy;
    m_startedBank = batch.bank;
    m_times.copyIn += Duration(answer.copyInNanoseconds);
    m_times.match += Duration(answer.matchNanoseconds);
    m_times.copyOut += Duration(answer.copyOutNanoseconds);
    std::vector<ChunkResult> results;
    auto deferral = deferred.begin();
    for (std::size_t i = 0; i < items.size(); ++i) {
        const auto [origin, spanCount] = answer.results[i];
        ChunkResult& result = results.emplace_back(ChunkResult{spanCount, answer.isMalformed != 0});
        for (; deferral != deferred.end() && deferral->offset() < origin + items[i].bytes; ++deferral)
            (deferral->kind() == Deferral::LongStretch ? result.deferred : result.invisibleSlices)
                .push_back(deferral->offset() - origin);
    }
    return results;
}

Totals SharedJob::totals() const {
    Totals totals = m_earlierWorkers;
    totals.resize(m_layout.totalCount);
    for (const auto& copy : m_wholeCopies)
        if (copy)
            std::ranges::transform(totals, std::span(m_memory.at<u64>(m_layout.totalsOffset(*copy)), totals.size()),
                                   totals.begin(), std::plus());
    return totals;
}

void askKnownQuestion(Worker& worker) {
    TableBuilder builder;
    for (const char* word : {"中", "中国", "国人", "人"})
        builder.add(word);
    const Table table = std::move(builder).build({}).table;
    constexpr std::string_view text = "中国人，人中";
    const std::vector<Span> spans{{0, 6, Via::Word, EntryId{1}},
                                  {6, 3, Via::Word, EntryId{3}},
                                  {12, 3, Via::Word, EntryId{3}},
                                  {15, 3, Via::Word, EntryId{0}}};

    for (const Output output : {Output::Totals, Output::Spans}) {
        SharedJob job(table, Mode::Longest, {.count = 1, .textBytes = 64, .spans = output == Output::Spans ? 4U : 0U});
        std::ranges::copy(text, job.text(0).begin());
        job.begin(worker, 1);
        const MatchBatch::Item item{0, 0, text.size()};
        job.exchange(worker, {&item, 1});
        const u32 found = job.exchange(worker, {}).front().spanCount;
        if (output == Output::Totals ? job.totals() != Totals{1, 1, 0, 2}
                                     : found != spans.size() || !std::ranges::equal(job.spans(0), spans))
            throw Fault{.kind = Fault::Kind::WrongAnswer, .step = Step::Check};
    }
    worker.ask(EndJob{}, Step::Check);
}

} // namespace hansift::gpu
