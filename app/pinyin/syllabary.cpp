#include "app/pinyin/syllabary.h"

#include "app/pinyin/zhuyin.h"
#include "app/text/strings.h"

namespace hansift {
namespace {

using namespace strings;

std::string inStyle(const std::string& marked, const Syllable& syllable, PinyinStyle style) {
    switch (style) {
    case PinyinStyle::Numbers:
        return syllable.letters + std::to_string(syllable.tone);
    case PinyinStyle::Plain:
        return syllable.letters;
    case PinyinStyle::Zhuyin:
        return toZhuyin(syllable).value_or(marked);
    default:
        return marked;
    }
}

/// What parts a syllable from the one before it in a word.
std::string_view jointOf(const Syllable& syllable, PinyinStyle style) {
    if (style == PinyinStyle::Zhuyin) // The first tone has no mark to end a syllable.
        return syllable.letters == "r" ? "" : " ";
    return style != PinyinStyle::Numbers && syllable.letters.find_first_of("aeo") == 0 ? "'" : "";
}

} // namespace

Syllabary::Syllabary(const Phonetics& phonetics, PinyinStyle style) : m_style(style) {
    for (std::string_view rest(phonetics.syllables.data(), phonetics.syllables.size()); !rest.empty();)
        add(takeUntil(rest, "\n"));
}

Sound Syllabary::add(std::string_view syllable) {
    if (const auto found = m_sounds.find(syllable); found != m_sounds.end())
        return found->second;
    const std::string lower = toQString(syllable).toLower().toStdString();
    Sound sound{static_cast<u32>(m_spellings.size())};
    if (lower == syllable)
        m_spellings.push_back(spellingOf(lower));
    else
        sound = add(lower);
    m_sounds.emplace(m_syllables.emplace_back(syllable), sound);
    return sound;
}

Syllabary::Spelling Syllabary::spellingOf(const std::string& syllable) const {
    Spelling spelling;
    // A few characters, such as 瓩, are read with two syllables.
    for (std::string_view rest = syllable; !rest.empty();) {
        const std::string marked(takeUntil(rest, " "));
        const Syllable parts = splitTone(marked);
        if (spelling.lower.empty())
            spelling = {.inWord = std::string(jointOf(parts, m_style)), .tone = parts.tone, .isErhua = marked == "r"};
        spelling.lower += inStyle(marked, parts, m_style) + (rest.empty() ? "" : " ");
    }
    const QString lower = toQString(spelling.lower);
    spelling.word += spelling.lower;
    spelling.inWord += spelling.lower;
    spelling.capitalWord += (lower.left(1).toUpper() + lower.mid(1)).toStdString();
    return spelling;
}

} // namespace hansift
