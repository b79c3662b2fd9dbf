#pragma once

#include "gpu/kernel/slice.h"
#include "gpu/worker/memory.h"
#include "gpu/worker/pacer.h"

namespace hansift::gpu {

/// A job's table and buffers on the device. The chunks of a batch are laid end to end there, each from the start of a
/// tile, and scanned as one text.
class DeviceJob {
public:
    DeviceJob(Device& device, const BeginJob& job);

    BeginJob::Answer description() const { return {m_job.slotsPerBatch, m_pin.holds()}; }
    MatchBatch::Answer match(const MatchBatch& batch, std::vector<u32>& deferred);
    TimeResident::Answer timeResident(u32 repeats);

private:
    struct Buffers {
        Buffers(const Device& device, const BeginJob& job, u64 tiles);

        DeviceArray<char> text;
        DeviceArray<u32> deferred;
        DeviceArray<u32> sliceSpans;
        DeviceArray<u32> tileSpans;
        DeviceArray<Span> spans;
    };
    struct Kernel {
        cu::Function function;
        u32 residentBlocks;
    };
    struct Interval {
        Mark from;
        Mark to;
    };

    std::unique_ptr<Buffers> allocateBuffers();
    Kernel kernelFor(const char* pass) const;
    Interval scan(const Kernel& kernel, u32 firstTile, u32 endTile);
    Interval copyInAndScan(const MatchBatch& batch, MatchBatch::Answer& answer, std::vector<Interval>& scans);
    void placeSpans(const MatchBatch& batch, MatchBatch::Answer& answer);
    Interval copyOut(const MatchBatch& batch, const MatchBatch::Answer& answer);
    void finishScans();
    bool counts() const { return m_job.spanCount == 0; }

    Device& m_device;
    BeginJob m_job;
    SharedMemory m_memory;
    Pin m_pin;
    DeviceArray<char> m_table;
    DeviceArray<u64> m_totals;
    DeviceArray<Status> m_status;
    std::unique_ptr<Buffers> m_buffers;
    Kernel m_firstPass;
    Kernel m_secondPass{};
    ScanArguments m_arguments{};
    Pacer m_pacer;
    u32 m_tiles = 0;         ///< Of the last batch.
    u32 m_tilesLaunched = 0; ///< For it.
};

} // namespace hansift::gpu
