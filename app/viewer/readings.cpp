#include "app/viewer/readings.h"

#include "app/base/strings.h"

namespace hansift {

SlicePassage::SlicePassage(const Slice& slice) : m_start(slice.start) {
    for (const char32_t character : slice.text) {
        m_starts.push_back(static_cast<u32>(m_bytes.size()));
        strings::appendCodePoint(m_bytes, character);
    }
    m_starts.push_back(static_cast<u32>(m_bytes.size()));
    for (const auto& [range, entry, byCharacter] : slice.marks)
        if (range.start >= m_start && range.end <= m_start + slice.text.size())
            m_matches.push_back({m_starts[range.start - m_start], static_cast<u16>(textOf(range).size()),
                                 byCharacter ? Via::Character : Via::Word, entry});
    const std::string_view bytes = m_bytes;
    m_passage = {.block = {.wrapping = slice.wrapping},
                 .before = bytes.substr(0, 0),
                 .content = bytes,
                 .after = bytes.substr(bytes.size()),
                 .matches = m_matches};
}

std::string_view SlicePassage::textOf(Range range) const {
    const auto byteAt = [this](u64 offset) {
        return m_starts[std::clamp(offset, m_start, m_start + m_starts.size() - 1) - m_start];
    };
    return std::string_view(m_bytes).substr(byteAt(range.start), byteAt(range.end) - byteAt(range.start));
}

u64 SlicePassage::offsetOf(const char* place) const {
    return m_start + (std::ranges::lower_bound(m_starts, place - m_bytes.data()) - m_starts.begin());
}

std::vector<PlacedSyllable> readingsOf(const Slice& slice, const Pronouncer& pronouncer) {
    const SlicePassage view(slice);
    std::vector<PlacedSyllable> readings;
    for (const ReadCharacter& character : pronouncer.read(view.passage())) {
        QString syllable = strings::toQString(pronouncer.spell(character.sound));
        if (syllable.isEmpty())
            continue;
        if (character.isCapital)
            syllable.front() = syllable.front().toUpper();
        readings.push_back({view.offsetOf(view.passage().content.data() + character.start), syllable});
    }
    return readings;
}

QString readingOf(MatchedText& text, Range words, const Pronouncer& pronouncer) {
    constexpr u64 context = 64;
    QStringList syllables;
    const Slice slice = text.slice({words.start - std::min(words.start, context), words.end + context});
    for (const auto& [offset, syllable] : readingsOf(slice, pronouncer))
        if (words.contains(offset))
            syllables << syllable;
    return syllables.join(u' ');
}

} // namespace hansift
