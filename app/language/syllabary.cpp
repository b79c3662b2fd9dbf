#include "app/language/syllabary.h"

#include "app/base/strings.h"
#include "app/syllables/zhuyin.h"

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
    add(""); // Sound::None
    for (std::string_view rest(phonetics.syllables.data(), phonetics.syllables.size()); !rest.empty();)
        add(takeUntil(rest, "\n"));
    m_erhua = add("r");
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

Syllabary::Text Syllabary::store(const std::string& text) {
    const std::size_t start = m_pool.size() - readableBytes;
    m_pool.insert(start, text);
    return {static_cast<u32>(start), static_cast<u32>(text.size())};
}

Syllabary::Spelling Syllabary::spellingOf(std::string_view syllable) {
    const Syllable first = splitTone(syllable.substr(0, syllable.find(' ')));
    std::string styled;
    while (!syllable.empty()) { // A character may be read with two syllables, as 瓩 is.
        const std::string marked(takeUntil(syllable, " "));
        styled += inStyle(marked, splitTone(marked), m_style) + (syllable.empty() ? "" : " ");
    }
    const QString lower = toQString(styled);
    return {{store(std::string(jointOf(first, m_style)) + styled), store(' ' + styled),
             store(' ' + (lower.left(1).toUpper() + lower.mid(1)).toStdString())},
            first.tone};
}

} // namespace hansift
