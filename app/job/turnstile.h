#pragma once

#include "core/stopwatch.h"
#include "core/types.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>

namespace hansift {

/// Lets threads through one at a time, in the order of their tickets, which count from 0.
class Turnstile {
public:
    void waitFor(u64 ticket);
    /// A ticket that never waited may leave early; it is then passed over.
    void leave(u64 ticket);

private:
    std::mutex m_mutex;
    u64 m_next = 0;
    /// Each waiter is woken alone. A ticket that has left early has no condition.
    std::map<u64, std::condition_variable*> m_ahead;
};

/// One ticket's way through a turnstile. It leaves when it is destroyed, so that an exception holds nobody up.
class Turn {
public:
    Turn(Turnstile& turnstile, u64 ticket) : m_turnstile(turnstile), m_ticket(ticket) {}
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { leave(); }

    void wait() {
        const ScopedTimer timer(m_waited);
        m_turnstile.waitFor(m_ticket);
    }
    /// Lets the next ticket through. There is no waiting after this.
    void leave() {
        if (!std::exchange(m_hasLeft, true))
            m_turnstile.leave(m_ticket);
    }
    std::chrono::nanoseconds waited() const { return m_waited; }

private:
    Turnstile& m_turnstile;
    u64 m_ticket;
    bool m_hasLeft = false;
    std::chrono::nanoseconds m_waited{};
};

} // namespace hansift
