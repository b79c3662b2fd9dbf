#include "gpu/client/gpu_matcher.h"

#include <algorithm>

namespace hansift::gpu {
namespace {

constexpr std::chrono::milliseconds patience{20};

/// Waits for the client to be free and its worker to have started. A job that is cancelled leaves both as they are.
QSemaphoreReleaser claim(GpuClient& client, const std::stop_token& stop) {
    const auto waitUntil = [&stop](const auto& isReady) {
        while (!isReady())
            if (stop.stop_requested())
                throw Cancelled{};
    };
    client.warmUp();
    waitUntil([&] { return client.jobPermit().try_acquire_for(patience); });
    QSemaphoreReleaser permit(client.jobPermit());
    waitUntil([idle = client.post([] {})] { return idle.wait_for(patience) == std::future_status::ready; });
    return permit;
}

/// Chinese prose has a span for every five bytes, or for every two and a half in Mode::All.
u32 spansPerLane(const GpuMatcher::Settings& settings) {
    const u32 bytesPerSpan = settings.mode == Mode::All ? 2 : 4;
    return settings.output == Output::Spans ? GpuMatcher::laneBytes(Output::Spans) / bytesPerSpan : 0;
}

bool isWorthRestart(const Fault& fault, bool wasWorking) {
    return fault.kind == Fault::Kind::Crashed || fault.kind == Fault::Kind::Hung ||
           (fault.kind == Fault::Kind::Cuda && (wasWorking || isSticky(fault.code)));
}

} // namespace

GpuMatcher::GpuMatcher(GpuClient& client, const Table& table, const Settings& settings)
    : m_client(client), m_settings(settings),
      m_job(table, settings.mode,
            {std::min(settings.laneCount, maxSlots), laneBytes(settings.output) + GpuLane::spareBytes,
             spansPerLane(settings)}),
      m_permit(claim(client, settings.stop)), m_onStop(settings.stop, [&client] { client.interrupt(); }),
      m_slotsPerBatch(m_job.layout().slotCount) {
    for (u32 slot = 0; slot < m_job.layout().slotCount; ++slot)
        m_lanes.emplace_back(m_job, table, slot, [this](const MatchBatch::Item& item) { return submit(item); });
    client.post([this] { withWorker([](Worker&) {}); }).get();
}

GpuMatcher::~GpuMatcher() {
    m_client.post([] {}).wait(); // drain() may still be on its way out.
    if (m_hasBegun)
        m_client.endJob();
}

std::optional<ChunkResult> GpuMatcher::submit(const MatchBatch::Item& item) {
    std::unique_lock lock(m_mutex);
    auto result = m_waiters.emplace_back(Waiter{item}).result.get_future();
    if (!std::exchange(m_isDraining, true))
        m_client.post([this] { drain(); });
    lock.unlock();
    try {
        return result.get();
    } catch (const Fault&) {
        if (!m_settings.mayUseCpu)
            throw;
        return std::nullopt;
    }
}

void GpuMatcher::drain() {
    std::deque<Waiter> taken; // First those that are done, then those that are started, then the rest.
    std::vector<ChunkResult> done;
    const auto deliver = [&] {
        for (ChunkResult& result : std::exchange(done, {})) {
            taken.front().result.set_value(std::move(result));
            taken.pop_front();
        }
    };
    const auto takeWaiters = [&] {
        const std::scoped_lock lock(m_mutex);
        std::ranges::move(m_waiters, std::back_inserter(taken));
        m_waiters.clear();
        return m_isDraining = !taken.empty();
    };
    // Waking the lanes takes long enough that the worker is given its next batch first.
    const auto exchange = [&](Worker& worker) {
        // One batch is copied, one scanned, one read and one waits. A larger share would leave the other stages idle.
        const u32 most = std::min(m_slotsPerBatch, (laneCount() + 3) / 4);
        std::vector<MatchBatch::Item> items;
        for (std::size_t i = done.size() + m_job.startedCount(); i < taken.size() && items.size() < most; ++i)
            items.push_back(taken[i].item);
        done = m_job.exchange(worker, items, deliver);
    };
    while (takeWaiters()) {
        try {
            taken.size() == done.size() ? deliver() : withWorker(exchange);
        } catch (...) {
            deliver();
            for (; !taken.empty(); taken.pop_front())
                taken.front().result.set_exception(std::current_exception());
        }
    }
}

/// Does `work` on a worker that has begun the job, and on its successors for as long as there may be any.
void GpuMatcher::withWorker(const std::function<void(Worker&)>& work) {
    while (!m_wasGivenUp) {
        if (m_settings.stop.stop_requested())
            throw Cancelled{};
        try {
            Worker& worker = m_client.worker();
            if (!m_hasBegun) {
                m_device = worker.device();
                m_slotsPerBatch = m_job.begin(worker, m_slotsPerBatch);
                m_hasBegun = true;
            }
            return work(worker);
        } catch (const Fault& fault) {
            m_faults.push_back(fault);
            m_wasGivenUp = !isWorthRestart(fault, m_hasBegun) || !m_client.mayRestart();
            m_slotsPerBatch = std::max(1U, m_slotsPerBatch / 2);
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): thrown again above, once the worker is gone
        }
        m_client.discardWorker();
        m_hasBegun = false;
    }
    throw Fault(m_faults.back());
}

Totals GpuMatcher::totals() const {
    Totals totals = m_job.totals();
    for (const GpuLane& lane : m_lanes)
        lane.correct(totals);
    return totals;
}

BackendTimes GpuMatcher::times() const {
    BackendTimes times = m_job.times();
    for (const GpuLane& lane : m_lanes)
        times.match += lane.cpu().busy();
    return times;
}

double GpuMatcher::residentSpeed(std::span<const std::string_view> chunks) {
    double speed = 0;
    const auto measure = [&](Worker& worker) {
        std::vector<MatchBatch::Item> items;
        double bytes = 0;
        for (u32 slot = 0; slot < std::min<std::size_t>(chunks.size(), m_slotsPerBatch); ++slot) {
            std::ranges::copy(chunks[slot], m_lanes[slot].buffer().begin());
            bytes += items.emplace_back(MatchBatch::Item{slot, 0, static_cast<u32>(chunks[slot].size())}).bytes;
        }
        m_job.exchange(worker, items);
        const Duration before = m_job.times().match;
        m_job.exchange(worker, {}, [] {}, 10);
        speed = bytes / std::chrono::duration<double>(m_job.times().match - before).count();
    };
    m_client.post([&] { withWorker(measure); }).get();
    return speed;
}

} // namespace hansift::gpu
