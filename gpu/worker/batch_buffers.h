#pragma once

#include "gpu/kernel/slice.h"
#include "gpu/worker/memory.h"
#include "gpu/worker/pacer.h"

#include <vector>

namespace hansift::gpu {

/// The buffers for one batch. Its chunks are laid end to end, each from the start of a tile, and scanned as one text.
class BatchBuffers {
public:
    /// What the banks of a job have in common.
    struct Context {
        const Device& device;
        const BeginJob& job;
        const SharedMemory& memory;
        const Stream& copiesIn;
        Trie trie;
    };

    explicit BatchBuffers(const Context& context);

    /// Whether a kernel has been launched that nobody has waited for.
    bool isScanning() const { return m_isScanning; }

    /// Queues the copies and the scan, and returns.
    void start(std::span<const MatchBatch::Item> items);
    /// Waits for what was started, if anything, and copies the results out.
    MatchBatch::Answer finish(u32 totalsCopy, u32 rescans, std::vector<u32>& deferred);

private:
    struct Kernel {
        cu::Function function = nullptr;
        u32 residentBlocks = 0;
    };

    bool counts() const { return m_context.job.spanCount == 0; }
    Kernel kernelNamed(const std::string& name) const;
    Kernel kernelFor(const char* pass) const;
    void launch(const Kernel& kernel);
    u64 finishScan();
    void placeSpans();
    void copyOut(u32 totalsCopy);
    std::vector<u32> checkStatus();

    Context m_context;
    u64 m_maxTiles;
    DeviceArray<char> m_text; ///< All line feeds between batches.
    DeviceArray<Status> m_status;
    DeviceArray<u32> m_deferred;
    DeviceArray<u64> m_totals;
    DeviceArray<u32> m_sliceSpans;
    DeviceArray<TileSpans> m_tileSpans;
    DeviceArray<Span> m_spans;
    Stream m_stream;
    StreamTimer m_copyInTimer;
    StreamTimer m_scanTimer;
    StreamTimer m_copyOutTimer;
    Kernel m_validation;
    Kernel m_firstPass;
    Kernel m_secondPass;
    Pacer m_pacer;

    // Of the batch.
    std::vector<MatchBatch::Item> m_items;
    MatchBatch::Answer m_answer{};
    u32 m_tiles = 0;
    u32 m_tilesLaunched = 0;
    bool m_isScanning = false;
};

} // namespace hansift::gpu
