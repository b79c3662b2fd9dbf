#pragma once

#include "core/matcher.h"
#include "gpu/client/worker.h"
#include "gpu/system/system.h"

#include <functional>

namespace hansift::gpu {

/// What a worker made of one chunk.
struct ChunkResult {
    u32 spanCount = 0;
    bool wasTurnedBack = false; ///< Nothing was counted, as this chunk or another of its batch is malformed.
    std::vector<u32> deferred;  ///< Where the stretches start that were too long for the GPU, as offsets in the chunk.
    std::vector<u32> invisibleSlices; ///< Where the slices start that hold invisible characters, likewise.
};

/// A job's shared memory, which outlives any worker that works on it.
///
/// Each lane touches only its own slot, and begin() and exchange() run only on the client's thread. totals() and
/// times() are for after the lanes have stopped.
class SharedJob {
public:
    struct Slots {
        u32 count;
        u32 textBytes;
        u32 spans; ///< 0 for a job that counts.
    };

    SharedJob(const Table& table, Mode mode, Slots ring);

    const BeginJob& layout() const { return m_layout; }
    std::span<char> text(u32 slot) const { return {m_memory.at<char>(m_layout.textOffset(slot)), m_layout.textBytes}; }
    /// The room for a slot's spans. If its chunk has more, none are written.
    std::span<Span> spans(u32 slot) const {
        return {m_memory.at<Span>(m_layout.spansOffset(slot)), m_layout.spanCount};
    }

    /// Hands the job to a worker, the first or a successor, and returns how many slots a batch may have.
    u32 begin(Worker& worker, u32 slotsPerBatch);
    /// Starts a batch, and returns the results of the one before. If this throws, neither has left a trace in the
    /// totals. `meanwhile` is called as soon as the worker has its orders.
    std::vector<ChunkResult> exchange(
        Worker& worker, std::span<const MatchBatch::Item> next, const std::function<void()>& meanwhile = [] {},
        u32 rescans = 0);

    std::size_t startedCount() const { return m_started.size(); }

    /// Of the batches that finished, on all workers.
    Totals totals() const;
    const BackendTimes& times() const { return m_times; }

private:
    BeginJob m_layout;
    SharedMemory m_memory;
    Totals m_earlierWorkers;
    // Of this worker:
    std::array<std::optional<u32>, 2> m_wholeCopies; ///< Of the totals, by bank.
    u32 m_startedBank = 0;
    std::vector<MatchBatch::Item> m_started;
    BackendTimes m_times;
};

/// Has a worker count and find a text whose matches are known. Throws a Fault if it gets them wrong.
void askKnownQuestion(Worker& worker);

} // namespace hansift::gpu
