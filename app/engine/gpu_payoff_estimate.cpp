#include "app/engine/gpu_payoff_estimate.h"

#include <algorithm>

namespace hansift {
namespace {

using namespace std::chrono_literals;

/// Starting and ending the driver. The CPU works on meanwhile, so too low a figure costs less than too high a one.
constexpr auto driverStart = 200ms;
/// Pinning memory, handing over the table, and undoing both.
constexpr auto jobStart = 45ms;
/// The first chunks find the threads unstarted and the caches cold.
constexpr auto runUp = 15ms;

} // namespace

GpuPayoffEstimate::GpuPayoffEstimate(const Job& job, Output output)
    : m_bytes(static_cast<double>(std::min(job.bytes().value_or(0), job.sampleBytes.value_or(~u64{0})))),
      m_threads(job.threadCount()),
      // Where spans are wanted, the host has as much to do after the GPU as in its place.
      m_savedShare(output == Output::Totals ? 0.9 : 0.5) {}

bool GpuPayoffEstimate::surelyRepaysDriver(u64 listBytes) const {
    const bool fitsCache = listBytes < 1'000'000;
    const double coreBytesPerSecond = fitsCache ? 750e6 : 250e6;
    return Seconds(m_savedShare * m_bytes / coreBytesPerSecond / m_threads) > driverStart + jobStart;
}

void GpuPayoffEstimate::update(Duration now, u64 bytesDone) {
    m_now = {now, static_cast<double>(bytesDone)};
    if (m_endOfRunUp.time < runUp)
        m_endOfRunUp = m_now;
}

bool GpuPayoffEstimate::repaysDriver() const {
    return m_now.time >= m_endOfRunUp.time + runUp && savedSince(m_endOfRunUp) > driverStart + jobStart;
}

/// Waiting out the run-up would take too much of so short a time. An early estimate counts for less instead.
bool GpuPayoffEstimate::repaysJob() const {
    return savedSince({}) * (m_now.time / (m_now.time + runUp)) > jobStart;
}

GpuPayoffEstimate::Seconds GpuPayoffEstimate::savedSince(Point from) const {
    const double bytes = m_now.bytes - from.bytes;
    return bytes > 0 ? m_savedShare * (m_now.time - from.time) * (m_bytes - m_now.bytes) / bytes : Seconds{};
}

} // namespace hansift
