#include "gpu/worker/batch_buffers.h"

#include <utility>

namespace hansift::gpu {
namespace {

u32 tilesOf(u32 chunkBytes) {
    return (chunkBytes + paddingBytes + tileBytes - 1) / tileBytes;
}

std::size_t paddedBytes(u64 tiles) {
    return static_cast<std::size_t>(tiles * tileBytes + u64{2} * paddingBytes);
}

} // namespace

BatchBuffers::BatchBuffers(const Context& context)
    : m_context(context), m_maxTiles(u64{context.job.slotsPerBatch} * tilesOf(context.job.textBytes)),
      m_text(context.device, paddedBytes(m_maxTiles)), m_status(context.device, 1),
      m_deferred(context.device, m_maxTiles * deferralsPerTile), m_totals(context.device, context.job.totalCount),
      m_sliceSpans(context.device, counts() ? 0 : m_maxTiles * slicesPerTile), m_tileSpans(context.device, m_maxTiles),
      m_spans(context.device, u64{context.job.slotsPerBatch} * context.job.spanCount), m_stream(context.device),
      m_copyInTimer(context.copiesIn, Step::CopyIn), m_scanTimer(m_stream, Step::Match),
      m_copyOutTimer(m_stream, Step::CopyOut), m_validation(kernelNamed("validate")),
      m_firstPass(kernelFor(counts() ? "count" : "measure")), m_secondPass(counts() ? Kernel{} : kernelFor("write")),
      m_pacer(context.job.mode, context.device.multiprocessors()) {
    m_text.fill(Step::Allocate, m_stream, '\n', paddedBytes(m_maxTiles));
    m_totals.fill(Step::Allocate, m_stream, 0, context.job.totalCount);
    m_stream.finish(Step::Allocate);
}

BatchBuffers::Kernel BatchBuffers::kernelNamed(const std::string& name) const {
    const cu::Function function = m_context.device.kernel(name);
    return {function, m_context.device.residentBlocks(function, slicesPerTile)};
}

BatchBuffers::Kernel BatchBuffers::kernelFor(const char* pass) const {
    return kernelNamed(std::string(pass) +
                       std::array{"Words", "Longest", "Segment", "All"}[indexOf(m_context.job.mode)]);
}

void BatchBuffers::start(std::span<const MatchBatch::Item> items) {
    m_items.assign(items.begin(), items.end());
    m_answer = {};
    m_tiles = m_tilesLaunched = 0;
    if (items.empty())
        return;
    m_copyInTimer.time([&] {
        for (std::size_t i = 0; i < items.size(); ++i) {
            const auto& [slot, start, bytes, isUnchecked] = items[i];
            const u32 origin = m_answer.results[i].origin = m_tiles * tileBytes;
            m_text.upload(Step::CopyIn, m_context.copiesIn,
                          {m_context.memory.at<char>(m_context.job.textOffset(slot) + start), bytes},
                          paddingBytes + origin);
            m_tiles += tilesOf(bytes);
        }
    });
    m_status.fill(Step::CopyIn, m_stream, 0, 1);
    m_stream.follow(Step::CopyIn, m_copyInTimer);
    m_scanTimer.time([&] {
        if (std::ranges::any_of(items, &MatchBatch::Item::isUnchecked))
            launch(m_validation);
        launch(m_firstPass);
    });
}

MatchBatch::Answer BatchBuffers::finish(u32 totalsCopy, u32 rescans, std::vector<u32>& deferred) {
    if (m_items.empty())
        return {};
    m_answer.matchNanoseconds = finishScan();
    for (; rescans != 0; --rescans) {
        m_status.fill(Step::Match, m_stream, 0, 1);
        m_tilesLaunched = 0;
        m_scanTimer.time([&] { launch(m_firstPass); });
        m_answer.matchNanoseconds = std::min(m_answer.matchNanoseconds, finishScan());
    }
    if (!counts()) {
        placeSpans();
        m_scanTimer.time([&] { launch(m_secondPass); });
        m_answer.matchNanoseconds += finishScan();
    }
    m_copyOutTimer.time([&] { copyOut(totalsCopy); });
    m_text.fill(Step::CopyOut, m_stream, '\n', paddedBytes(m_tiles));
    deferred = checkStatus();
    m_answer.copyInNanoseconds = m_copyInTimer.nanoseconds();
    m_answer.copyOutNanoseconds = m_copyOutTimer.nanoseconds();
    m_items.clear();
    return m_answer;
}

void BatchBuffers::launch(const Kernel& kernel) {
    ScanArguments arguments{.trie = m_context.trie,
                            .text = reinterpret_cast<const u32*>(m_text.onDevice(paddingBytes)),
                            .status = m_status.onDevice(),
                            .deferred = m_deferred.onDevice(),
                            .totals = m_totals.onDevice(),
                            .sliceSpans = m_sliceSpans.onDevice(),
                            .tileSpans = m_tileSpans.onDevice(),
                            .spans = m_spans.onDevice()};
    m_isScanning = true;
    m_tilesLaunched += m_tiles;
    for (; arguments.firstTile < m_tiles; arguments.firstTile = arguments.endTile) {
        const u32 tiles = m_pacer.tilesToLaunch(m_tiles - arguments.firstTile, kernel.residentBlocks);
        arguments.endTile = arguments.firstTile + tiles;
        m_stream.launch(Step::Match, kernel.function, std::min(tiles, kernel.residentBlocks), slicesPerTile,
                        &arguments);
    }
}

/// Waits before anything is copied out, so that a kernel's failure is not blamed on the copy after it.
u64 BatchBuffers::finishScan() {
    m_stream.finish(Step::Match);
    m_isScanning = false;
    const u64 nanoseconds = m_scanTimer.nanoseconds();
    m_pacer.record(m_tiles, std::chrono::nanoseconds(nanoseconds));
    return nanoseconds;
}

/// Tells each tile where to write its spans. Each chunk has as much room for them as a slot has.
void BatchBuffers::placeSpans() {
    const u32 room = m_context.job.spanCount;
    std::vector<TileSpans> tileSpans(m_tiles);
    m_tileSpans.download(Step::CopyOut, m_stream, tileSpans);
    m_stream.finish(Step::CopyOut);
    for (u32 i = 0; i < m_items.size(); ++i) {
        auto& [origin, spanCount] = m_answer.results[i];
        const auto tiles = std::span(tileSpans).subspan(origin / tileBytes, tilesOf(m_items[i].bytes));
        for (TileSpans& tile : tiles)
            spanCount += std::exchange(tile, {i * room + spanCount, origin}).first;
        if (spanCount > room)
            std::ranges::fill(tiles, TileSpans{.first = TileSpans::skipped});
    }
    m_tileSpans.upload(Step::CopyIn, m_stream, tileSpans);
    m_stream.finish(Step::CopyIn);
}

void BatchBuffers::copyOut(u32 totalsCopy) {
    const auto& [device, job, memory, copiesIn, trie] = m_context;
    m_totals.download(Step::CopyOut, m_stream, {memory.at<u64>(job.totalsOffset(totalsCopy)), job.totalCount});
    for (std::size_t i = 0; i < m_items.size(); ++i)
        if (const u32 count = m_answer.results[i].spanCount; count <= job.spanCount)
            m_spans.download(Step::CopyOut, m_stream, {memory.at<Span>(job.spansOffset(m_items[i].slot)), count},
                             i * job.spanCount);
}

/// Waits for the copies, makes sure that every tile was scanned, and returns the deferrals.
std::vector<u32> BatchBuffers::checkStatus() {
    Status status{};
    m_status.download(Step::CopyOut, m_stream, {&status, 1});
    m_stream.finish(Step::CopyOut);
    m_answer.isMalformed = status.isMalformed;
    m_answer.deferredCount = status.deferredCount;
    // A malformed batch is validated, but not scanned.
    if (status.tilesDone != (status.isMalformed != 0 ? m_tilesLaunched - m_tiles : m_tilesLaunched) ||
        status.deferredCount > m_tiles * deferralsPerTile)
        throw Fault{.kind = Fault::Kind::WrongAnswer, .step = Step::Match};
    std::vector<u32> deferred(status.deferredCount);
    if (!deferred.empty()) {
        m_deferred.download(Step::CopyOut, m_stream, deferred);
        m_stream.finish(Step::CopyOut);
        std::ranges::sort(deferred);
    }
    return deferred;
}

} // namespace hansift::gpu
