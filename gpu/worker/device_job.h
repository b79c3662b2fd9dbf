#pragma once

#include "gpu/worker/batch_buffers.h"

#include <deque>

namespace hansift::gpu {

/// A job as the worker holds it: the client's memory, the table on the device, and two banks.
class DeviceJob {
public:
    DeviceJob(const Device& device, const BeginJob& job);

    BeginJob::Answer description() const { return {m_job.slotsPerBatch}; }
    MatchBatch::Answer match(const MatchBatch& batch, std::vector<u32>& deferred);

private:
    void allocateBanks(const BatchBuffers::Context& context);

    BeginJob m_job;
    SharedMemory m_memory;
    Pin m_pin;
    DeviceArray<char> m_table;
    Stream m_copiesIn;
    std::deque<BatchBuffers> m_banks;
};

} // namespace hansift::gpu
