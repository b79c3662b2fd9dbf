#include "gpu/client/gpu_lane.h"

#include "core/host_text.h"
#include "gpu/kernel/slice.h"

#include <algorithm>

namespace hansift::gpu {
namespace {

/// Runs `scan`, and moves the spans that it appends by `origin`.
template <class Scan>
void withOrigin(u32 origin, std::vector<Span>* spans, Scan scan) {
    const std::size_t first = spans ? spans->size() : 0;
    scan();
    for (std::size_t index = first; spans && index < spans->size(); ++index)
        (*spans)[index].start += origin;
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
        scanDeferred(bytes, *result, nullptr);
    return !m_hasMetDamage;
}

void GpuLane::scan(const Chunk& chunk, std::vector<Span>* spans) {
    if (chunk.overhang != 0) // It is one long stretch.
        scanOnCpu(chunk, spans);
    else if (isInSlot(chunk.text) || chunk.text.size() <= spareBytes)
        scanPiece(chunk.text, spans);
    else
        scanInPieces(chunk.text, spareBytes - tileBytes, spans);
}

void GpuLane::scanInPieces(std::string_view text, u32 pieceBytes, std::vector<Span>* spans) {
    const HostText characters(m_trie, text);
    const auto size = static_cast<u32>(text.size());
    for (u32 begin = 0, end = 0; begin < size; begin = end) {
        end = nextCutPoint(characters, m_mode, characters.align(std::min(size, begin + pieceBytes)), size);
        const std::string_view piece = text.substr(begin, end - begin);
        const bool fits = piece.size() <= pieceBytes + tileBytes && piece.size() < size;
        withOrigin(begin, spans, [&] { fits ? scanPiece(piece, spans) : scanOnCpu({piece}, spans); });
    }
}

void GpuLane::scanPiece(std::string_view piece, std::vector<Span>* spans) {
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
        return scanOnCpu({piece}, spans);
    const auto first = spans ? std::ssize(*spans) : 0;
    if (spans && !m_job.takeSpans(m_slot, *result, *spans))
        return scanInPieces(piece, static_cast<u32>(u64{size} * m_job.layout().spanCount / result->spanCount / 2 + 1),
                            spans);

    const auto firstDeferred = spans ? std::ssize(*spans) : 0;
    scanDeferred(piece, *result, spans);
    if (spans)
        std::ranges::inplace_merge(spans->begin() + first, spans->begin() + firstDeferred, spans->end(), {},
                                   &Span::start);
}

void GpuLane::scanDeferred(std::string_view piece, const ChunkResult& result, std::vector<Span>* spans) {
    const HostText characters(m_trie, piece);
    const auto size = static_cast<u32>(piece.size());
    for (const u32 begin : result.deferred) {
        const u32 end = std::min(size, stretchEnd(characters, m_mode, begin, size));
        withOrigin(begin, spans, [&] { scanOnCpu({piece.substr(begin, end - begin)}, spans); });
    }
}

void GpuLane::scanOnCpu(const Chunk& chunk, std::vector<Span>* spans) {
    spans ? m_cpu.find(chunk, *spans) : m_cpu.count(chunk);
}

} // namespace hansift::gpu
