#pragma once

#include <map>
#include <mutex>
#include <thread>
#include <utility>

namespace hansift {

/// Scratch space that each thread keeps from one chunk to the next, as fresh pages cost more to get than to fill.
/// Unlike a thread_local it ends with its job, and MinGW may free a thread_local before it runs its destructor.
template <class T>
class PerThread {
public:
    T& mine() const {
        const std::scoped_lock lock(m_mutex);
        return m_items[std::this_thread::get_id()];
    }

    /// When no thread uses its own any more.
    auto takeAll() { return std::exchange(m_items, {}); }

private:
    mutable std::mutex m_mutex;
    mutable std::map<std::thread::id, T> m_items;
};

} // namespace hansift
