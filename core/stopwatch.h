#pragma once

#include <chrono>

namespace hansift {

class Stopwatch {
public:
    std::chrono::nanoseconds elapsed() const { return Clock::now() - m_start; }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

/// Adds its own lifetime to a sum.
class ScopedTimer {
public:
    explicit ScopedTimer(std::chrono::nanoseconds& sum) : m_sum(sum) {}
    ScopedTimer(const ScopedTimer&) = delete;
    ScopedTimer& operator=(const ScopedTimer&) = delete;
    ~ScopedTimer() { m_sum += m_watch.elapsed(); }

private:
    std::chrono::nanoseconds& m_sum;
    Stopwatch m_watch;
};

} // namespace hansift
