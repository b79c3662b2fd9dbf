#pragma once

#include "core/stopwatch.h"
#include "core/types.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

namespace hansift {

/// Lets threads through one at a time, in the order of their tickets, which count from 0.
class Turnstile {
public:
    using Action = std::function<void()>;

    void waitFor(u64 ticket);
    /// Runs `action` in this ticket's turn, perhaps on another thread, and returns when it is done.
    void pass(u64 ticket, const Action& action);
    /// A ticket that never waited may leave early; it is then passed over.
    void leave(u64 ticket);

private:
    struct Waiter {
        const Action* action = nullptr;
        std::condition_variable called; ///< Each is woken alone.
        bool isCalled = false;
        std::exception_ptr error;
    };

    void queue(u64 ticket, Waiter& waiter, std::unique_lock<std::mutex>& lock);
    void serve(std::unique_lock<std::mutex>& lock);

    std::mutex m_mutex;
    u64 m_next = 0;
    std::map<u64, Waiter*> m_ahead; ///< A ticket that has left early has no waiter.
};

/// One ticket's way through a turnstile. It leaves when it is destroyed, so that an exception holds nobody up.
class Turn {
public:
    Turn(Turnstile& turnstile, u64 ticket) : m_turnstile(turnstile), m_ticket(ticket) {}
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        if (!m_hasLeft)
            m_turnstile.leave(m_ticket);
    }

    /// Runs `action` in turn, and gives up the turn. The thread whose turn it is may run it, because waking this one
    /// can take longer than the action does, and all behind it would wait for that.
    void finishWith(const Turnstile::Action& action);
    /// Waits for the turn, and keeps it.
    void wait() {
        const ScopedTimer timer(m_waited);
        m_turnstile.waitFor(m_ticket);
    }
    std::chrono::nanoseconds waited() const { return m_waited; }

private:
    Turnstile& m_turnstile;
    u64 m_ticket;
    bool m_hasLeft = false;
    std::chrono::nanoseconds m_waited{};
};

} // namespace hansift
