#pragma once

#include "app/base/destination.h"
#include "app/engine/job.h"
#include "core/stopwatch.h"

#include <atomic>

namespace hansift {

/// Standard error, which gets everything but results. It also prepares the other standard streams.
///
/// The job's threads call show() one at a time. Only clearBar() is safe beside other calls.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// A line that starts with the program's name, and below it the advice, if there is any.
    void tell(const QString& message, const QString& advice = {});
    void print(const QString& text);
    /// Draws a bar if the work is long and someone is watching.
    void show(const Progress& progress);
    /// Any thread may call this.
    void clearBar();

private:
    Destination m_errors{stderr};
    Stopwatch m_watch;
    Duration m_nextBar = std::chrono::seconds(1);
    std::atomic<bool> m_hasBar = false;
};

} // namespace hansift
