#pragma once

#include "app/base/failure.h"
#include "app/documents/text_info.h"

#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>

namespace hansift {

/// Keeps the texts last extracted in memory, so that hints, matching, the reader and exports parse a file only once.
/// Any number of threads may use one cache at the same time.
class ExtractionCache {
public:
    /// A file that has changed, or that is read in another way, has another key.
    struct Key {
        QString path;
        u64 size;
        qint64 modificationTime;
        TextLayout layout;

        bool operator<(const Key& other) const;
    };

    /// The text that was used longest ago makes room first. One that is larger than `maxBytes` is not kept.
    explicit ExtractionCache(std::size_t maxBytes = std::size_t{256} << 20) : m_maxBytes(maxBytes) {}

    /// Gives the text that is kept for `key`, or else calls `extract` and passes on what that throws. If another thread
    /// is extracting the same text, it waits for that one; a stop ends the wait with Cancelled.
    std::shared_ptr<const ExtractedText> get(const Key& key, const std::stop_token& stop,
                                             const std::function<ExtractedText()>& extract);

private:
    struct Entry {
        std::shared_ptr<const ExtractedText> text; ///< Null while a thread is extracting it.
        std::list<Key>::iterator place;            ///< In m_byUse, once there is a text.
    };

    void settle(const Key& key, const std::shared_ptr<const ExtractedText>& text);

    std::size_t m_maxBytes;
    std::mutex m_mutex;
    std::condition_variable_any m_settled;
    std::map<Key, Entry> m_entries;
    std::list<Key> m_byUse; ///< The keys that have a text, with the one used longest ago first.
    std::size_t m_bytes = 0;
};

} // namespace hansift
