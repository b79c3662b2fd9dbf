#include "app/documents/extraction_cache.h"

#include <QScopeGuard>

namespace hansift {
namespace {

std::size_t memoryOf(const ExtractedText& extracted) {
    constexpr std::size_t keyAndInfo = 1024;
    return extracted.text.capacity() + extracted.info.anchors.bytes() + keyAndInfo;
}

} // namespace

bool ExtractionCache::Key::operator<(const Key& other) const {
    const auto fields = [](const Key& key) {
        return std::tie(key.size, key.modificationTime, key.path, key.layout.format, key.layout.encoding);
    };
    return fields(*this) < fields(other);
}

std::shared_ptr<const ExtractedText> ExtractionCache::get(const Key& key, const std::stop_token& stop,
                                                          const std::function<ExtractedText()>& extract) {
    {
        std::unique_lock lock(m_mutex);
        if (!m_settled.wait(lock, stop, [&] { return !m_entries.contains(key) || m_entries.at(key).text; }))
            throw Cancelled();
        if (const auto [entry, isNew] = m_entries.try_emplace(key); !isNew) {
            m_byUse.splice(m_byUse.end(), m_byUse, entry->second.place);
            return entry->second.text;
        }
    }
    auto giveUp = qScopeGuard([&] { settle(key, nullptr); });
    auto text = std::make_shared<const ExtractedText>(extract());
    settle(key, text);
    giveUp.dismiss();
    return text;
}

/// Ends an extraction. Without a text to keep, the next thread that waits for it extracts it anew.
void ExtractionCache::settle(const Key& key, const std::shared_ptr<const ExtractedText>& text) {
    const std::scoped_lock lock(m_mutex);
    if (text && memoryOf(*text) <= m_maxBytes) {
        m_entries.at(key) = {text, m_byUse.insert(m_byUse.end(), key)};
        for (m_bytes += memoryOf(*text); m_bytes > m_maxBytes; m_byUse.pop_front())
            m_bytes -= memoryOf(*m_entries.extract(m_byUse.front()).mapped().text);
    } else {
        m_entries.erase(key);
    }
    m_settled.notify_all();
}

} // namespace hansift
