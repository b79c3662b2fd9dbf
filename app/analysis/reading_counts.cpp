#include "app/analysis/reading_counts.h"

#include "app/base/strings.h"

namespace hansift {
namespace {

auto firstPlace(const Usage& usage) {
    return std::pair(usage.text, usage.position.codePoint);
}

} // namespace

/// A piece that has a reading is one Han character. Its code point lies below all entries.
char32_t ReadingCounts::wordKey(EntryId entry, std::string_view word) {
    constexpr char32_t firstEntry = 0x110000;
    return entry == EntryId::None ? strings::takeCodePoint(word).value_or(0) : firstEntry + indexOf(entry);
}

Reading ReadingCounts::InPassage::add(std::string_view word, EntryId entry) {
    if (entry == EntryId::None ? !strings::hasHan(word) : !m_senses.varies(entry))
        return {};
    Reading reading = m_readings.readingOf(word, entry);
    // A thread gets its passages in text order, so the first that it meets is its earliest.
    Usage& usage = m_usages[wordKey(entry, word) + reading];
    if (usage.count++ == 0)
        usage = {m_senses.of(word, entry, reading), 1, m_passage.text, m_positions.of(word),
                 sentenceAround(m_passage, word)};
    return reading;
}

void ReadingCounts::add(const Passage& passage) const {
    InPassage counter(*this, passage);
    for (const Span& match : passage.matches)
        counter.add(passage.textOf(match), match.entry);
}

void ReadingCounts::finish() {
    for (auto& [thread, part] : m_parts.takeAll()) {
        for (auto& [key, usage] : part) {
            std::vector<Usage>& usages = m_usages[key.front()];
            const auto same = std::ranges::find(usages, usage.sense.pinyin, [](auto& met) { return met.sense.pinyin; });
            if (same == usages.end()) {
                usages.push_back(std::move(usage));
                continue;
            }
            const u64 count = same->count + usage.count;
            if (firstPlace(usage) < firstPlace(*same))
                *same = std::move(usage);
            same->count = count;
        }
    }
    for (auto& [word, usages] : m_usages)
        std::ranges::sort(usages, {}, [](const Usage& usage) {
            return std::tuple(~usage.count, firstPlace(usage), std::string_view(usage.sense.pinyin));
        });
}

std::span<const Usage> ReadingCounts::of(EntryId entry, std::string_view unmatchedWord) const {
    const auto found = m_usages.find(wordKey(entry, unmatchedWord));
    return found == m_usages.end() ? std::span<const Usage>() : found->second;
}

Sense ReadingCounts::summaryOf(EntryId entry, std::string_view spelling) const {
    if (of(entry).empty())
        return m_senses.of(spelling, entry, {});
    Sense summary;
    for (const Usage& usage : of(entry)) {
        summary.pinyin.append(summary.pinyin.empty() ? "" : ", ").append(usage.sense.pinyin);
        if (!strings::contains(summary.gloss, usage.sense.gloss))
            summary.gloss.append(summary.gloss.empty() ? "" : "; ").append(usage.sense.gloss);
    }
    return summary;
}

} // namespace hansift
