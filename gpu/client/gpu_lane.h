#pragma once

#include "core/cpu_matcher.h"
#include "gpu/client/shared_job.h"

#include <functional>

namespace hansift::gpu {

/// One slot of a job's shared memory, and a CPU scanner for what the GPU leaves.
class GpuLane final : public Matcher::Lane {
public:
    /// Has the worker match a part of the slot. Nothing if the CPU has to do it.
    using Submit = std::function<std::optional<ChunkResult>(const MatchBatch::Item&)>;

    /// At the end of the slot, after buffer(), for copies of text from elsewhere.
    static constexpr u32 spareBytes = 256 << 10;

    GpuLane(const SharedJob& job, const Table& table, u32 slot, Submit submit);

    std::span<char> buffer() override { return m_slotText.first(m_slotText.size() - spareBytes); }
    void count(const Chunk& chunk) override { scan(chunk); }
    bool countIfValid(std::string_view bytes) override;
    std::span<Span> find(const Chunk& chunk) override { return scan(chunk); }

    const CpuLane& cpu() const { return m_cpu; }

private:
    // In a job that counts, these find no spans. What they return is valid until the next of them is called.
    std::span<Span> scan(const Chunk& chunk);
    std::span<Span> scanPiece(std::string_view piece);
    std::span<Span> scanInPieces(std::string_view text, u32 pieceBytes);
    std::span<Span> scanDeferred(std::string_view piece, const ChunkResult& result);
    std::span<Span> scanOnCpu(const Chunk& chunk);
    bool isInSlot(std::string_view text) const;

    const SharedJob& m_job;
    Trie m_trie;
    Mode m_mode;
    u32 m_slot;
    std::span<char> m_slotText;
    Submit m_submit;
    CpuLane m_cpu;
    std::vector<Span> m_joined;  ///< Of a chunk that was not matched in one go.
    bool m_hasMetDamage = false; ///< Where there was some, there is likely more.
};

} // namespace hansift::gpu
