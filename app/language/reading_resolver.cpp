#include "app/language/reading_resolver.h"

#include <hwy/cache_control.h>

namespace hansift {
namespace {

constexpr u32 usualHanBytes = 3;

} // namespace

ReadingResolver::ReadingResolver(const Builtin& dictionary, std::string_view text)
    : m_table(dictionary.index.table), m_phonetics(dictionary.phonetics), m_bytes(text), m_text(m_table.trie(), text),
      m_characters(text.size() / usualHanBytes + 1), m_open(m_characters.size()) {}

inline void ReadingResolver::Tail::add(u32 start, u32 length, CharacterSound said, Tag tag, bool startsWord,
                                       u32 counts) {
    characters[characterCount] = {start, Sound{said.index()}, static_cast<u8>(length),
                                  tag,   startsWord,          said.isCapital()};
    open[openCount] = {characterCount, said.index()};
    characterCount += counts;
    openCount += counts & static_cast<u32>(said.isOpen());
}

// Nine words in ten have one character or two. Which it is can't be foreseen, so they are added without asking.
void ReadingResolver::addMatches(std::span<const Span> matches, u32 offset) {
    const Pronunciation* const pronunciations = m_phonetics.pronunciations.data();
    const CharacterSound* const pool = m_phonetics.characterSounds.data();
    for (; !matches.empty(); matches = matches.subspan(1)) {
        if (constexpr std::size_t distance = 32; matches.size() > 2 * distance) { // A word is two cache misses away.
            hwy::Prefetch(&pronunciations[indexOf(matches[2 * distance].entry)]);
            hwy::Prefetch(&pool[pronunciations[indexOf(matches[distance].entry)].firstCharacter]);
        }
        const Span match = matches.front();
        const u32 start = offset + match.start;
        const Pronunciation word = pronunciations[indexOf(match.entry)];
        if (m_added != start)
            addTextUpTo(start);
        if (word.characterCount > 2 || match.length != word.characterCount * usualHanBytes) {
            addWord(start, start + match.length, match.entry);
            continue;
        }
        const u32 second = word.characterCount - 1U;
        Tail tail = m_tail;
        tail.add(start, usualHanBytes, pool[word.firstCharacter], word.tag, true);
        tail.add(start + usualHanBytes, usualHanBytes, pool[word.firstCharacter + second], word.tag, false, second);
        m_tail = tail;
        m_added = start + match.length;
    }
}

void ReadingResolver::addTextUpTo(u32 end) {
    const u32 start = nextHan(end);
    if (start < end) {
        if (!m_scanner)
            m_scanner.emplace(m_table, Mode::Segment);
        const u32 offset = m_added;
        m_found.clear();
        m_scanner->find({m_bytes.substr(offset, end - offset)}, m_found);
        const auto addStrangers = [this](u32 upTo) {
            for (u32 next = nextHan(upTo); next < upTo; next = nextHan(upTo)) {
                m_added = m_text.at(next).end;
                m_tail.add(next, m_added - next, {}, Tag::Name, true);
            }
        };
        for (const Span& match : m_found) {
            addStrangers(offset + match.start);
            addWord(offset + match.start, offset + match.end(), match.entry);
        }
        addStrangers(end);
    }
    m_added = end;
}

u32 ReadingResolver::nextHan(u32 end) const {
    const HostBytes bytes(m_bytes);
    u32 position = m_added;
    while (position < end && !isHan(utf8::decode(bytes.word(position))))
        position += utf8::firstLength(bytes.word(position));
    return position;
}

void ReadingResolver::addWord(u32 start, u32 end, EntryId entry) {
    const Pronunciation word = m_phonetics.pronunciations[indexOf(entry)];
    const auto sounds = m_phonetics.characterSounds.subspan(word.firstCharacter, word.characterCount);
    const bool isPlain = end - start == sounds.size() * usualHanBytes;
    m_added = start;
    for (const CharacterSound& said : sounds) {
        const u32 position = isPlain ? m_added : nextHan(end);
        m_added = isPlain ? position + usualHanBytes : m_text.at(position).end;
        m_tail.add(position, m_added - position, said, word.tag, &said == sounds.data());
    }
    m_added = end;
}

/// Whether nothing parts a character from the one before it.
bool ReadingResolver::follows(std::size_t index) const {
    return index != 0 && index < m_tail.characterCount &&
           (m_characters[index - 1].end() == m_characters[index].start || !m_characters[index].startsWord);
}

char32_t ReadingResolver::simplifiedAt(std::size_t index) const {
    return m_phonetics.simplified[m_text.at(m_characters[index].start).symbol.code()];
}

char32_t ReadingResolver::prepositionBefore(std::size_t index) const {
    constexpr std::size_t reach = 12;
    for (std::size_t next = index; index - next < reach && follows(next); --next)
        if (m_characters[next - 1].tag == Tag::Preposition && m_characters[next - 1].startsWord)
            return simplifiedAt(next - 1);
    return 0;
}

Tag ReadingResolver::tagOfGap(u32 position) const {
    const Symbol symbol = m_text.at(position).symbol;
    if (symbol.has(Digit))
        return Tag::Number;
    return symbol.has(Letter) ? Tag::Latin : Tag::Pause;
}

Tag ReadingResolver::tagBefore(std::size_t index) const {
    if (!follows(index))
        return tagOfGap(m_text.previous(m_characters[index].start));
    return m_characters[index].startsWord ? m_characters[index - 1].tag : Tag::SameWord;
}

Tag ReadingResolver::tagAfter(std::size_t index) const {
    if (!follows(index + 1))
        return tagOfGap(m_characters[index].end());
    return m_characters[index + 1].startsWord ? m_characters[index + 1].tag : Tag::SameWord;
}

Tag ReadingResolver::secondTagAfter(std::size_t index) const {
    ++index;
    if (!follows(index) || !m_characters[index].startsWord)
        return Tag::SameWord;
    while (tagAfter(index) == Tag::SameWord)
        ++index;
    return tagAfter(index);
}

PolyphoneFeature ReadingResolver::featureOf(Open open, PolyphoneFeature::Kind kind) const {
    const std::size_t index = open.character;
    const auto feature = [&](auto value) {
        return PolyphoneFeature(polyphoneOf(open).simplified, kind, static_cast<char32_t>(value));
    };
    switch (kind) {
    case PolyphoneFeature::Place:
        return feature(PolyphoneFeature::placeOf(m_characters[index].startsWord, tagAfter(index) != Tag::SameWord,
                                                 m_characters[index].tag == Tag::Name));
    case PolyphoneFeature::TagBefore:
        return feature(tagBefore(index));
    case PolyphoneFeature::TagAfter:
        return feature(tagAfter(index));
    case PolyphoneFeature::SecondTagAfter:
        return feature(secondTagAfter(index));
    case PolyphoneFeature::Before:
        return feature(follows(index) ? simplifiedAt(index - 1) : 0);
    case PolyphoneFeature::After:
        return feature(follows(index + 1) ? simplifiedAt(index + 1) : 0);
    case PolyphoneFeature::Preposition:
        return feature(prepositionBefore(index));
    default:
        return feature(0);
    }
}

Sound ReadingResolver::choose(Open open) const {
    const Polyphone& polyphone = polyphoneOf(open);
    Scores scores = polyphone.scores;
    for (u32 kinds = polyphone.featureKinds; kinds != 0; kinds &= kinds - 1) {
        const PolyphoneFeature feature = featureOf(open, static_cast<PolyphoneFeature::Kind>(std::countr_zero(kinds)));
        const Scores& more = m_phonetics.features[feature.placeIn(m_phonetics.features)].scores;
        std::ranges::transform(scores, more, scores.begin(), std::plus());
    }
    return Sound{polyphone.sounds[std::ranges::max_element(scores) - scores.begin()]};
}

std::vector<PronouncedCharacter> ReadingResolver::settle() && {
    for (const Open polyphone : open())
        m_characters[polyphone.character].sound = choose(polyphone);
    m_characters.resize(m_tail.characterCount);
    return std::move(m_characters);
}

} // namespace hansift
