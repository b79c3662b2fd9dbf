#include "app/job/turnstile.h"

namespace hansift {

void Turnstile::waitFor(u64 ticket) {
    std::unique_lock lock(m_mutex);
    std::condition_variable called;
    m_ahead[ticket] = &called;
    called.wait(lock, [&] { return m_next == ticket; });
    m_ahead.erase(ticket);
}

void Turnstile::leave(u64 ticket) {
    const std::scoped_lock lock(m_mutex);
    m_ahead[ticket] = nullptr;
    for (auto first = m_ahead.begin(); first != m_ahead.end() && first->first == m_next; first = m_ahead.erase(first)) {
        if (first->second)
            return first->second->notify_one();
        ++m_next;
    }
}

} // namespace hansift
