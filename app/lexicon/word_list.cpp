#include "app/lexicon/word_list.h"

#include <algorithm>

namespace hansift {

void WordList::Builder::reserve(std::size_t rows, std::size_t textBytes) {
    m_records.reserve(rows);
    m_pool.reserve(textBytes);
}

void WordList::Builder::add(const Row& row) {
    m_records.push_back({.frequency = row.frequency.value_or(noFrequency),
                         .textStart = static_cast<u32>(m_pool.size()),
                         .line = row.line,
                         .pinyinBytes = static_cast<u32>(row.pinyin.size()),
                         .glossBytes = static_cast<u32>(row.gloss.size()),
                         .categoryBytes = static_cast<u32>(row.category.size()),
                         .spellingBytes = static_cast<u16>(row.spelling.size() & maxWordBytes),
                         .hasWeight = row.weight.has_value(),
                         .replacementBytes = static_cast<u16>(row.replacement.size())});
    const std::string_view weight =
        row.weight ? std::string_view(reinterpret_cast<const char*>(&*row.weight), sizeof(double)) : "";
    for (const std::string_view bytes : {row.spelling, row.pinyin, row.gloss, row.category, row.replacement, weight})
        if (!bytes.empty())
            m_pool.insert(m_pool.end(), bytes.begin(), bytes.end());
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

bool WordList::hasWeights() const {
    return std::ranges::any_of(m_records, [](const Record& record) { return record.hasWeight != 0; });
}

bool WordList::hasReplacements() const {
    return std::ranges::any_of(m_records, [](const Record& record) { return record.replacementBytes != 0; });
}

} // namespace hansift
