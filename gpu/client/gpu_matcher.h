#pragma once

#include "gpu/client/gpu_client.h"
#include "gpu/client/gpu_lane.h"

#include <mutex>
#include <stop_token>

namespace hansift::gpu {

/// A job on a GPU. Each lane fills its slot and waits; those that are waiting when the worker falls idle make the next
/// batch. When the worker fails, a new one takes up the same batch, so nothing is lost or counted twice.
///
/// Each lane belongs to one thread. The totals, times and faults have no lock, and are for after the lanes have
/// stopped.
class GpuMatcher final : public Matcher {
public:
    struct Settings {
        Mode mode;
        Output output;
        u32 laneCount;
        bool mayUseCpu; ///< To finish the job once the GPU is given up. If not, the lanes throw the Fault.
        std::stop_token stop;
    };

    /// How much text a lane takes at once. Spans weigh more than their text, so there is less of it then.
    static constexpr u32 laneBytes(Output output) { return output == Output::Totals ? 2 << 20 : 512 << 10; }

    /// Throws a Fault if the GPU can't begin the job. This and the lanes throw Cancelled once `stop` is requested.
    GpuMatcher(GpuClient& client, const Table& table, const Settings& settings);
    ~GpuMatcher() override;

    u32 laneCount() const override { return static_cast<u32>(m_lanes.size()); }
    Lane& lane(u32 index) override { return m_lanes[index]; }
    Totals totals() const override;
    BackendTimes times() const override;

    const OpenDevice::Answer& device() const { return m_device; }
    /// The faults that each ended a worker, in order. If wasGivenUp(), the last is the reason.
    const std::vector<Fault>& faults() const { return m_faults; }
    bool wasGivenUp() const { return m_wasGivenUp; }

    /// The bytes a second at which the GPU scans `chunks`, one to a lane, once they are on the device. It spoils
    /// totals().
    double residentSpeed(std::span<const std::string_view> chunks);

private:
    struct Waiter {
        MatchBatch::Item item;
        std::promise<std::optional<ChunkResult>> result;
    };

    /// Nothing if the CPU has to do it.
    std::optional<ChunkResult> submit(const MatchBatch::Item& item);
    /// Runs on the client's thread, where the first lane to wait posts it. It sends the waiting lanes' chunks to the
    /// worker in batches, and wakes each lane with its result, until no lane is waiting.
    void drain();
    void withWorker(const std::function<void(Worker&)>& work);

    GpuClient& m_client;
    Settings m_settings;
    SharedJob m_job;
    QSemaphoreReleaser m_permit;
    std::deque<GpuLane> m_lanes;
    std::stop_callback<std::function<void()>> m_onStop;

    std::mutex m_mutex;
    std::deque<Waiter> m_waiters;
    bool m_isDraining = false;

    // These belong to the client's thread.
    OpenDevice::Answer m_device{};
    u32 m_slotsPerBatch;
    bool m_hasBegun = false;
    bool m_wasGivenUp = false;
    std::vector<Fault> m_faults;
};

} // namespace hansift::gpu
