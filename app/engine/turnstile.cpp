#include "app/engine/turnstile.h"

namespace hansift {

void Turnstile::waitFor(u64 ticket) {
    Waiter waiter;
    std::unique_lock lock(m_mutex);
    queue(ticket, waiter, lock);
}

void Turnstile::pass(u64 ticket, const Action& action) {
    Waiter waiter{.action = &action};
    std::unique_lock lock(m_mutex);
    if (ticket == m_next) {
        m_ahead[ticket] = &waiter;
        serve(lock);
    } else {
        queue(ticket, waiter, lock);
    }
    if (waiter.error)
        std::rethrow_exception(waiter.error);
}

void Turnstile::leave(u64 ticket) {
    std::unique_lock lock(m_mutex);
    m_ahead[ticket] = nullptr;
    if (ticket == m_next)
        serve(lock);
}

void Turnstile::queue(u64 ticket, Waiter& waiter, std::unique_lock<std::mutex>& lock) {
    if (ticket == m_next)
        return;
    m_ahead[ticket] = &waiter;
    waiter.called.wait(lock, [&] { return waiter.isCalled; });
}

/// Goes through the tickets that are there, up to one that is missing or wants the turn for itself.
void Turnstile::serve(std::unique_lock<std::mutex>& lock) {
    for (; const auto next = m_ahead.extract(m_next); ++m_next) {
        Waiter* const waiter = next.mapped();
        if (!waiter)
            continue;
        if (waiter->action) {
            lock.unlock();
            try {
                (*waiter->action)();
            } catch (...) {
                waiter->error = std::current_exception();
            }
            lock.lock();
        }
        waiter->isCalled = true;
        waiter->called.notify_one();
        if (!waiter->action)
            return;
    }
}

void Turn::finishWith(const Turnstile::Action& action) {
    m_hasLeft = true;
    const Stopwatch watch;
    std::chrono::nanoseconds busy{};
    m_turnstile.pass(m_ticket, [&] {
        const ScopedTimer timer(busy);
        action();
    });
    m_waited += watch.elapsed() - busy;
}

} // namespace hansift
