#include "gpu/client/gpu_lane.h"

#include "core/host_text.h"
#include "gpu/kernel/slice.h"

#include <algorithm>

namespace hansift::gpu {
namespace {

void append(std::vector<Span>& spans, std::span<const Span> more, u32 origin) {
    for (auto span = spans.insert(spans.end(), more.begin(), more.end()); span != spans.end(); ++span)
        span->start += origin;
}

} // namespace

GpuLane::GpuLane(const SharedJob& job, const Table& table, u32 slot, Submit submit)
    : m_job(job), m_trie(table.trie()), m_mode(job.layout().mode), m_slot(slot), m_slotText(job.text(slot)),
      m_submit(std::move(submit)), m_cpu(table, m_mode) {}

bool GpuLane::isInSlot(std::string_view text) const {
    return std::less_equal()(m_slotText.data(), text.data()) &&
           std::less()(text.data(), m_slotText.data() + m_slotText.size());
}

bool GpuLane::countUnchecked(std::string_view bytes, const Matcher::Normalize& normalize) {
    // The GPU finds a stray continuation byte by the character before it.
    if (m_leavesChecksToCpu || bytes.empty() || !isInSlot(bytes) ||
        utf8::isContinuation(static_cast<u8>(bytes.front())))
        return false;
    const auto result =
        m_submit({m_slot, static_cast<u32>(bytes.data() - m_slotText.data()), static_cast<u32>(bytes.size()), 1});
    if (!result || result->wasTurnedBack) {
        m_leavesChecksToCpu = true;
        return false;
    }
    scanDeferred(bytes, *result);
    recount(bytes, result->invisibleSlices, normalize);
    constexpr std::size_t bytesThatRepayRecount = 4096;
    m_leavesChecksToCpu = result->invisibleSlices.size() * bytesThatRepayRecount > m_slotText.size();
    return true;
}

/// Corrects the counts around invisible characters. Each stretch that is counted again starts and ends at a cut point
/// that is too far from any of them to depend on whether it is there.
void GpuLane::recount(std::string_view text, std::span<const u32> slices, const Matcher::Normalize& normalize) {
    constexpr u32 clearance = 16;
    const HostText characters(m_trie, text);
    const auto size = static_cast<u32>(text.size());
    const auto before = [&](u32 slice) { return characters.align(slice - std::min(slice, clearance)); };
    for (u32 end = 0; !slices.empty();) {
        const u32 begin = previousCutPoint(characters, m_mode, end, before(slices.front()));
        for (end = before(slices.front()); !slices.empty() && before(slices.front()) <= end; slices = slices.subspan(1))
            if (const u32 after = std::min(size, slices.front() + sliceBytes + clearance); after > end)
                end = nextCutPoint(characters, m_mode, characters.align(after), size);
        const std::string_view stretch = text.substr(begin, end - begin);
        for (const Span& match : m_cpu.find({stretch}))
            --m_corrections[match.entry];
        for (const Span& match : m_cpu.find({normalize(stretch)}))
            ++m_corrections[match.entry];
    }
}

void GpuLane::correct(Totals& totals) const {
    m_cpu.addTo(totals);
    for (const auto& [entry, correction] : m_corrections)
        totals[indexOf(entry)] += correction;
}

std::span<Span> GpuLane::scan(const Chunk& chunk) {
    if (chunk.overhang != 0) // It is one long stretch.
        return scanOnCpu(chunk);
    if (isInSlot(chunk.text) || chunk.text.size() <= spareBytes)
        return scanPiece(chunk.text);
    if (chunk.text.size() <= buffer().size())
        return scanInBuffer(chunk.text);
    return scanInPieces(chunk.text, spareBytes - tileBytes);
}

/// For a chunk that was edited after it was read. Three copies cost less than the round trips of its pieces, for which
/// all later chunks would wait. The buffer gets its bytes back, since passages show the text as it was read.
std::span<Span> GpuLane::scanInBuffer(std::string_view text) {
    m_displaced.assign(buffer().data(), text.size());
    std::ranges::copy(text, buffer().begin());
    const std::span<Span> spans = scanPiece({buffer().data(), text.size()});
    std::ranges::copy(m_displaced, buffer().begin());
    return spans;
}

std::span<Span> GpuLane::scanInPieces(std::string_view text, u32 pieceBytes) {
    const HostText characters(m_trie, text);
    const auto size = static_cast<u32>(text.size());
    std::vector<Span> spans;
    for (u32 begin = 0, end = 0; begin < size; begin = end) {
        end = nextCutPoint(characters, m_mode, characters.align(std::min(size, begin + pieceBytes)), size);
        const std::string_view piece = text.substr(begin, end - begin);
        const bool fits = piece.size() <= pieceBytes + tileBytes && piece.size() < size;
        append(spans, fits ? scanPiece(piece) : scanOnCpu({piece}), begin);
    }
    return m_joined = std::move(spans);
}

std::span<Span> GpuLane::scanPiece(std::string_view piece) {
    const char* start = piece.data();
    if (!isInSlot(piece)) {
        start = m_slotText.last(spareBytes).data();
        std::ranges::copy(piece, m_slotText.last(spareBytes).begin());
    }
    const auto size = static_cast<u32>(piece.size());
    std::optional<ChunkResult> result;
    // A batch is turned back whole if another lane's unchecked chunk in it is malformed. That lane sends no more
    // unchecked chunks, so the retries end.
    do
        result = m_submit({m_slot, static_cast<u32>(start - m_slotText.data()), size});
    while (result && result->wasTurnedBack);
    if (!result)
        return scanOnCpu({piece});
    if (const u32 room = m_job.layout().spanCount; result->spanCount > room)
        return scanInPieces(piece, static_cast<u32>(u64{size} * room / result->spanCount / 2 + 1));
    return scanDeferred(piece, *result);
}

/// Returns the GPU's spans too.
std::span<Span> GpuLane::scanDeferred(std::string_view piece, const ChunkResult& result) {
    const std::span<Span> found = m_job.spans(m_slot).first(result.spanCount);
    if (result.deferred.empty())
        return found;
    const HostText characters(m_trie, piece);
    const auto size = static_cast<u32>(piece.size());
    m_joined.assign(found.begin(), found.end());
    for (const u32 begin : result.deferred) {
        const u32 end = std::min(size, stretchEnd(characters, m_mode, begin, size));
        append(m_joined, scanOnCpu({piece.substr(begin, end - begin)}), begin);
    }
    std::ranges::inplace_merge(m_joined, m_joined.begin() + std::ssize(found), {}, &Span::start);
    return m_joined;
}

std::span<Span> GpuLane::scanOnCpu(const Chunk& chunk) {
    if (m_job.layout().spanCount != 0)
        return m_cpu.find(chunk);
    m_cpu.count(chunk);
    return {};
}

} // namespace hansift::gpu
