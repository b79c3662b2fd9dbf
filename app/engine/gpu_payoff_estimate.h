#pragma once

#include "app/engine/job.h"

namespace hansift {

/// Estimates from the CPU's speed on this job whether a GPU would save more time than its start costs.
class GpuPayoffEstimate {
public:
    GpuPayoffEstimate(const Job& job, Output output);

    /// Whether even a fast CPU would take so long, with lists of this size. That needs no progress.
    bool surelyRepaysDriver(u64 listBytes) const;

    void update(Duration now, u64 bytesDone);
    bool repaysDriver() const;
    /// On a worker that is warm.
    bool repaysJob() const;

private:
    using Seconds = std::chrono::duration<double>;
    struct Point {
        Seconds time{};
        double bytes = 0;
    };

    /// If the CPU went on as it has since `from`.
    Seconds savedSince(Point from) const;

    double m_bytes;
    u32 m_threads;
    double m_savedShare;
    Point m_now;
    Point m_endOfRunUp;
};

} // namespace hansift
