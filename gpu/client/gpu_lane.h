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
    void count(const Chunk& chunk) override { scan(chunk, nullptr); }
    bool countIfValid(std::string_view bytes) override;
    void find(const Chunk& chunk, std::vector<Span>& spans) override { scan(chunk, &spans); }

    const CpuLane& cpu() const { return m_cpu; }

private:
    // With `spans` these find, and without they count.
    void scan(const Chunk& chunk, std::vector<Span>* spans);
    void scanPiece(std::string_view piece, std::vector<Span>* spans);
    void scanInPieces(std::string_view text, u32 pieceBytes, std::vector<Span>* spans);
    void scanDeferred(std::string_view piece, const ChunkResult& result, std::vector<Span>* spans);
    void scanOnCpu(const Chunk& chunk, std::vector<Span>* spans);
    bool isInSlot(std::string_view text) const;

    const SharedJob& m_job;
    Trie m_trie;
    Mode m_mode;
    u32 m_slot;
    std::span<char> m_slotText;
    Submit m_submit;
    CpuLane m_cpu;
    bool m_hasMetDamage = false; ///< Where there was some, there is likely more.
};

} // namespace hansift::gpu
