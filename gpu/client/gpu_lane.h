#pragma once

#include "core/cpu_matcher.h"
#include "gpu/client/shared_job.h"

#include <functional>
#include <unordered_map>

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
    bool countUnchecked(std::string_view bytes, const Matcher::Normalize& normalize) override;
    std::span<Span> find(const Chunk& chunk) override { return scan(chunk); }

    const CpuLane& cpu() const { return m_cpu; }
    /// Applies to the GPU's totals what this lane has counted, and counted again, on the CPU.
    void correct(Totals& totals) const;

private:
    // In a job that counts, these find no spans. What they return is valid until the next of them is called.
    std::span<Span> scan(const Chunk& chunk);
    std::span<Span> scanPiece(std::string_view piece);
    std::span<Span> scanInBuffer(std::string_view text);
    std::span<Span> scanInPieces(std::string_view text, u32 pieceBytes);
    std::span<Span> scanDeferred(std::string_view piece, const ChunkResult& result);
    std::span<Span> scanOnCpu(const Chunk& chunk);
    void recount(std::string_view text, std::span<const u32> slices, const Matcher::Normalize& normalize);
    bool isInSlot(std::string_view text) const;

    const SharedJob& m_job;
    Trie m_trie;
    Mode m_mode;
    u32 m_slot;
    std::span<char> m_slotText;
    Submit m_submit;
    CpuLane m_cpu;
    std::string m_displaced;
    std::vector<Span> m_joined;                     ///< Of a chunk that was not matched in one go.
    std::unordered_map<EntryId, u64> m_corrections; ///< They wrap around where they are negative.
    /// Set by damage or by many invisible characters, since the next chunk is likely to be the same.
    bool m_leavesChecksToCpu = false;
};

} // namespace hansift::gpu
