#include "gpu/worker/device_job.h"

#include "core/table_header.h"

namespace hansift::gpu {

DeviceJob::DeviceJob(const Device& device, const BeginJob& job)
    : m_job(job), m_memory(std::string(job.memoryName.view()), job.memoryBytes()),
      m_pin(device, m_memory.at<char>(0), static_cast<std::size_t>(job.tableOffset())), m_table(device, job.tableBytes),
      m_copiesIn(device) {
    m_table.upload(Step::CopyIn, m_copiesIn,
                   {m_memory.at<char>(job.tableOffset()), static_cast<std::size_t>(job.tableBytes)});
    m_copiesIn.finish(Step::CopyIn);
    allocateBanks(
        {device, m_job, m_memory, m_copiesIn, m_memory.at<TableHeader>(job.tableOffset())->trieAt(m_table.onDevice())});
}

void DeviceJob::allocateBanks(const BatchBuffers::Context& context) {
    while (m_banks.size() < 2) {
        try {
            m_banks.emplace_back(context);
        } catch (const Fault& fault) {
            if (fault.code != cu::outOfMemory || m_job.slotsPerBatch == 1)
                throw;
            m_banks.clear();
            m_job.slotsPerBatch /= 2;
        }
    }
}

MatchBatch::Answer DeviceJob::match(const MatchBatch& batch, std::vector<u32>& deferred) {
    try {
        m_banks.at(batch.bank).start(std::span(batch.items).first(batch.itemCount));
        return m_banks.at(1 - batch.bank).finish(batch.totalsCopy, batch.rescans, deferred);
    } catch (Fault& fault) {
        // A kernel has failed, whichever call was the first to hear of it.
        if (isSticky(fault.code) && std::ranges::any_of(m_banks, &BatchBuffers::isScanning))
            fault.step = Step::Match;
        throw;
    }
}

} // namespace hansift::gpu
