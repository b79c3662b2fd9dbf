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

bool GpuLane::countIfValid(std::string_view bytes) {
    // The GPU finds a stray continuation byte by the character before it.
    if (m_hasMetDamage || bytes.empty() || !isInSlot(bytes) || utf8::isContinuation(static_cast<u8>(bytes.front())))
        return false;
    const auto result =
        m_submit({m_slot, static_cast<u32>(bytes.data() - m_slotText.data()), static_cast<u32>(bytes.size()), 1});
    m_hasMetDamage = !result || result->wasTurnedBack;
    if (result)
        scanDeferred(bytes, *result);
    return !m_hasMetDamage;
}

std::span<Span> GpuLane::scan(const Chunk& chunk) {
    if (chunk.overhang != 0) // It is one long stretch.
        return scanOnCpu(chunk);
    if (isInSlot(chunk.text) || chunk.text.size() <= spareBytes)
        return scanPiece(chunk.text);
    return scanInPieces(chunk.text, spareBytes - tileBytes);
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
    do // It is valid, but may have had bad company. Each lane can be that only once.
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
