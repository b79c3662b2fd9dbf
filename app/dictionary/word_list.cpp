#include "app/dictionary/word_list.h"

namespace hansift {

void WordList::Builder::reserve(std::size_t rows, std::size_t textBytes) {
    m_records.reserve(rows);
    m_pool.reserve(textBytes);
}

void WordList::Builder::add(const Row& row) {
    const auto textStart = static_cast<u32>(m_pool.size());
    const auto store = [this](std::string_view text) {
        m_pool.insert(m_pool.end(), text.begin(), text.end());
        return static_cast<u32>(text.size());
    };
    m_records.push_back({.frequency = row.frequency.value_or(noFrequency),
                         .textStart = textStart,
                         .line = row.line,
                         .spellingBytes = store(row.spelling),
                         .pinyinBytes = store(row.pinyin),
                         .glossBytes = store(row.gloss),
                         .categoryBytes = store(row.category)});
}

void WordList::Builder::remove(std::span<const u32> indexes) {
    std::size_t kept = indexes.empty() ? size() : indexes.front();
    for (std::size_t index = kept; index < size(); ++index) {
        if (!indexes.empty() && indexes.front() == index)
            indexes = indexes.subspan(1);
        else
            m_records[kept++] = m_records[index];
    }
    m_records.resize(kept);
}

WordList WordList::Builder::finish() && {
    return {FlatArray(std::move(m_records)), FlatArray(std::move(m_pool))};
}

} // namespace hansift
