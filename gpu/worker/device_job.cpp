#include "gpu/worker/device_job.h"

#include "core/table_header.h"

#include <utility>

namespace hansift::gpu {
namespace {

/// Enough to fill a large card, yet the scan of a batch's last group adds little to its copying.
constexpr u32 tilesPerGroup = (8 << 20) / tileBytes;

u32 tilesOf(u32 chunkBytes) {
    return (chunkBytes + paddingBytes + tileBytes - 1) / tileBytes;
}

} // namespace

DeviceJob::Buffers::Buffers(const Device& device, const BeginJob& job, u64 tiles)
    : text(device, tiles * tileBytes + 2 * paddingBytes), deferred(device, tiles * slicesPerTile),
      sliceSpans(device, job.spanCount != 0 ? tiles * slicesPerTile : 0), tileSpans(device, tiles),
      spans(device, u64{job.slotsPerBatch} * job.spanCount) {}

DeviceJob::DeviceJob(Device& device, const BeginJob& job)
    : m_device(device), m_job(job), m_memory(std::string(job.memoryName.view()), job.memoryBytes()),
      m_pin(device, m_memory.at<char>(0), static_cast<std::size_t>(job.tableOffset())), m_table(device, job.tableBytes),
      m_totals(device, job.totalCount), m_status(device, 1), m_buffers(allocateBuffers()),
      m_firstPass(kernelFor(counts() ? "count" : "measure")), m_pacer(device.multiprocessors()) {
    if (!counts())
        m_secondPass = kernelFor("write");
    m_table.upload(Step::CopyIn, device.copies(),
                   {m_memory.at<char>(job.tableOffset()), static_cast<std::size_t>(job.tableBytes)});
    m_totals.fill(Step::CopyIn, device.copies(), 0, job.totalCount);
    device.driver().cuStreamSynchronize(Step::CopyIn, device.copies());
    m_arguments = {.trie = m_memory.at<TableHeader>(job.tableOffset())->trieAt(m_table.onDevice()),
                   .text = reinterpret_cast<const u32*>(m_buffers->text.onDevice(paddingBytes)),
                   .status = m_status.onDevice(),
                   .deferred = m_buffers->deferred.onDevice(),
                   .totals = m_totals.onDevice(),
                   .sliceSpans = m_buffers->sliceSpans.onDevice(),
                   .tileSpans = m_buffers->tileSpans.onDevice(),
                   .spans = m_buffers->spans.onDevice()};
}

std::unique_ptr<DeviceJob::Buffers> DeviceJob::allocateBuffers() {
    for (;; m_job.slotsPerBatch /= 2) {
        try {
            return std::make_unique<Buffers>(m_device, m_job, u64{m_job.slotsPerBatch} * tilesOf(m_job.textBytes));
        } catch (const Fault& fault) {
            if (fault.code != cu::outOfMemory || m_job.slotsPerBatch == 1)
                throw;
        }
    }
}

DeviceJob::Kernel DeviceJob::kernelFor(const char* pass) const {
    constexpr std::array modes{"Words", "Longest", "Segment", "All"};
    const cu::Function function = m_device.kernel(std::string(pass) + modes[indexOf(m_job.mode)]);
    return {function, m_device.residentBlocks(function, slicesPerTile)};
}

MatchBatch::Answer DeviceJob::match(const MatchBatch& batch, std::vector<u32>& deferred) {
    MatchBatch::Answer answer{};
    m_device.resetMarks();
    std::vector<Interval> scans;
    const Interval copyIn = copyInAndScan(batch, answer, scans);
    finishScans();
    if (!counts()) {
        placeSpans(batch, answer);
        scans.push_back(scan(m_secondPass, 0, m_tiles));
        finishScans();
    }

    const Interval out = copyOut(batch, answer);
    Status status{};
    m_status.download(Step::CopyOut, m_device.copies(), {&status, 1});
    m_device.driver().cuStreamSynchronize(Step::CopyOut, m_device.copies());
    if (status.tilesDone != m_tilesLaunched || status.deferredCount > m_tiles * slicesPerTile)
        throw Fault{.kind = Fault::Kind::WrongAnswer, .step = Step::Match};
    deferred.resize(answer.deferredCount = status.deferredCount);
    if (!deferred.empty()) {
        m_buffers->deferred.download(Step::CopyOut, m_device.copies(), deferred);
        m_device.driver().cuStreamSynchronize(Step::CopyOut, m_device.copies());
        std::ranges::sort(deferred);
    }

    answer.copyInNanoseconds = m_device.between(Step::CopyIn, copyIn.from, copyIn.to).count();
    for (const Interval& interval : scans)
        answer.matchNanoseconds += m_device.between(Step::Match, interval.from, interval.to).count();
    answer.copyOutNanoseconds = m_device.between(Step::CopyOut, out.from, out.to).count();
    m_pacer.record(m_tilesLaunched, std::chrono::nanoseconds(answer.matchNanoseconds));
    return answer;
}

DeviceJob::Interval DeviceJob::copyInAndScan(const MatchBatch& batch, MatchBatch::Answer& answer,
                                             std::vector<Interval>& scans) {
    m_tiles = m_tilesLaunched = 0;
    for (u32 i = 0; i < batch.itemCount; ++i) {
        answer.results[i].origin = m_tiles * tileBytes;
        m_tiles += tilesOf(batch.items[i].bytes);
    }
    const cu::Stream copies = m_device.copies();
    Interval copying{.from = m_device.mark(Step::CopyIn, copies)};
    m_status.fill(Step::CopyIn, m_device.kernels(), 0, 1);
    m_buffers->text.fill(Step::CopyIn, copies, '\n', std::size_t{m_tiles} * tileBytes + 2 * paddingBytes);
    try {
        for (u32 i = 0; i < batch.itemCount; ++i) {
            const auto& [slot, start, bytes] = batch.items[i];
            const u32 origin = answer.results[i].origin;
            m_buffers->text.upload(Step::CopyIn, copies, {m_memory.at<char>(m_job.textOffset(slot) + start), bytes},
                                   paddingBytes + origin);
            const u32 tilesCopied = origin / tileBytes + tilesOf(bytes);
            if (tilesCopied == m_tiles || tilesCopied - m_tilesLaunched >= tilesPerGroup) {
                m_device.holdKernelsUntil(copying.to = m_device.mark(Step::CopyIn, copies));
                scans.push_back(scan(m_firstPass, m_tilesLaunched, tilesCopied));
            }
        }
        m_device.driver().cuStreamSynchronize(Step::CopyIn, copies);
    } catch (Fault& fault) {
        if (isSticky(fault.code) && m_tilesLaunched != 0) // A kernel failed, and a copy was the first to hear of it.
            fault.step = Step::Match;
        throw;
    }
    return copying;
}

DeviceJob::Interval DeviceJob::scan(const Kernel& kernel, u32 firstTile, u32 endTile) {
    const Mark from = m_device.mark(Step::Match, m_device.kernels());
    for (u32 tile = firstTile; tile < endTile; tile = m_arguments.endTile) {
        const u32 tiles = std::min(endTile - tile, m_pacer.tilesPerLaunch());
        m_arguments.firstTile = tile;
        m_arguments.endTile = tile + tiles;
        m_tilesLaunched += tiles;
        m_device.launch(Step::Match, kernel.function, std::min(tiles, kernel.residentBlocks), slicesPerTile,
                        &m_arguments);
    }
    return {from, m_device.mark(Step::Match, m_device.kernels())};
}

/// Waits before anything is copied out, so that a kernel's failure is not blamed on the copy after it.
void DeviceJob::finishScans() {
    m_device.driver().cuStreamSynchronize(Step::Match, m_device.kernels());
}

/// Tells each tile where to write its spans. Each chunk has as much room for them as a slot has.
void DeviceJob::placeSpans(const MatchBatch& batch, MatchBatch::Answer& answer) {
    std::vector<u32> tileSpans(m_tiles);
    m_buffers->tileSpans.download(Step::CopyOut, m_device.kernels(), tileSpans);
    m_device.driver().cuStreamSynchronize(Step::CopyOut, m_device.kernels());
    for (u32 i = 0; i < batch.itemCount; ++i) {
        auto& [origin, spanCount] = answer.results[i];
        const auto tiles = std::span(tileSpans).subspan(origin / tileBytes, tilesOf(batch.items[i].bytes));
        for (u32& tile : tiles)
            spanCount += std::exchange(tile, i * m_job.spanCount + spanCount);
        if (spanCount > m_job.spanCount)
            std::ranges::fill(tiles, skippedTile);
    }
    m_buffers->tileSpans.upload(Step::CopyIn, m_device.kernels(), tileSpans);
    m_device.driver().cuStreamSynchronize(Step::CopyIn, m_device.kernels());
}

DeviceJob::Interval DeviceJob::copyOut(const MatchBatch& batch, const MatchBatch::Answer& answer) {
    const cu::Stream copies = m_device.copies();
    const Mark from = m_device.mark(Step::CopyOut, copies);
    m_totals.download(Step::CopyOut, copies,
                      {m_memory.at<u64>(m_job.totalsOffset(batch.totalsCopy)), m_job.totalCount});
    for (u32 i = 0; i < batch.itemCount; ++i)
        if (const u32 count = answer.results[i].spanCount; count <= m_job.spanCount)
            m_buffers->spans.download(Step::CopyOut, copies,
                                      {m_memory.at<Span>(m_job.spansOffset(batch.items[i].slot)), count},
                                      std::size_t{i} * m_job.spanCount);
    return {from, m_device.mark(Step::CopyOut, copies)};
}

TimeResident::Answer DeviceJob::timeResident(u32 repeats) {
    auto best = std::chrono::nanoseconds::max();
    for (u32 repeat = 0; repeat < repeats; ++repeat) {
        m_device.resetMarks();
        m_status.fill(Step::Match, m_device.kernels(), 0, 1);
        const Interval interval = scan(m_firstPass, 0, m_tiles);
        finishScans();
        const auto time = m_device.between(Step::Match, interval.from, interval.to);
        m_pacer.record(m_tiles, time);
        best = std::min(best, time);
    }
    return {static_cast<u64>(best.count())};
}

} // namespace hansift::gpu
