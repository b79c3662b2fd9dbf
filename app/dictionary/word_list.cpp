#include "app/dictionary/word_list.h"

namespace hansift {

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

WordList WordList::Builder::finish() && {
    return {FlatArray(std::move(m_records)), FlatArray(std::move(m_pool))};
}

} // namespace hansift
