#pragma once

#include "app/job/job.h"
#include "app/report/destination.h"
#include "core/stopwatch.h"

#include <atomic>

namespace hansift {

/// Standard error, which gets everything but results. While it lives, the standard streams carry UTF-8 unchanged.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// Puts the terminal back as it was. Any thread may call this.
    void restore();
    /// The file that the shell sends standard output to, if it does.
    static QString redirectedOutput();

    /// A line that starts with the program's name, and below it the advice, if there is any.
    void tell(const QString& message, const QString& advice = {});
    void print(const QString& text);
    /// Draws a bar if the work is long and someone is watching.
    void show(const Progress& progress);

private:
    void clearBar();

    Destination m_errors{stderr};
    Stopwatch m_watch;
    Duration m_nextBar = std::chrono::seconds(1);
    std::atomic<bool> m_hasBar = false;
    [[maybe_unused]] u32 m_oldCodePage = 0;
};

} // namespace hansift
