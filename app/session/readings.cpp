#include "app/session/readings.h"

#include "app/text/strings.h"

namespace hansift {

std::vector<Reading> readingsOf(const Slice& slice, const Pronouncer& pronouncer) {
    std::string bytes;
    std::vector<u32> starts;
    for (const char32_t character : slice.text) {
        starts.push_back(static_cast<u32>(bytes.size()));
        strings::appendCodePoint(bytes, character);
    }
    starts.push_back(static_cast<u32>(bytes.size()));
    std::vector<Span> matches;
    for (const auto& [range, entry, byCharacter] : slice.marks) {
        if (range.start < slice.start || range.end > slice.start + slice.text.size())
            continue;
        const u32 start = starts[range.start - slice.start];
        matches.push_back({start, static_cast<u16>(starts[range.end - slice.start] - start),
                           byCharacter ? Via::Character : Via::Word, entry});
    }

    std::vector<Reading> readings;
    for (const ReadCharacter& character : pronouncer.read({.content = bytes, .matches = matches})) {
        QString syllable = strings::toQString(pronouncer.spell(character.sound));
        if (syllable.isEmpty())
            continue;
        if (character.isCapital)
            syllable.front() = syllable.front().toUpper();
        readings.push_back(
            {slice.start + (std::ranges::lower_bound(starts, character.start) - starts.begin()), syllable});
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
