#pragma once

#include <functional>
#include <thread>

namespace hansift {

/// While it lives, Ctrl-C or a request to end first calls `tidy` on another thread, and then ends the program as it
/// would have anyway. That works even while the program waits for input. A program has only one.
class Interruption {
public:
    explicit Interruption(std::function<void()> tidy);
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    /// If Ctrl-C or a request to end has come, blocks until the program ends. Otherwise it returns at once.
    void giveWay();

private:
    std::jthread m_watcher;
};

} // namespace hansift
