#include "app/language/tone_changes.h"

#include "app/syllables/syllables.h"
#include "core/host_text.h"

namespace hansift {
namespace {

bool isAmong(char32_t character, std::u32string_view characters) {
    return characters.find(character) != std::u32string_view::npos;
}

constexpr std::u32string_view digits = U"〇零一二三四五六七八九十";

} // namespace

/// The characters around one, as far as nothing parts them from it.
class ToneChanges::Surroundings {
public:
    Surroundings(const Builtin& dictionary, std::string_view text, std::span<const PronouncedCharacter> characters,
                 int index)
        : m_simplified(dictionary.phonetics.simplified), m_text(dictionary.index.table.trie(), text),
          m_characters(characters), m_index(index) {}

    const PronouncedCharacter* at(int distance) const {
        const int index = m_index + distance;
        if (index < 0 || index >= std::ssize(m_characters))
            return nullptr;
        for (int i = std::min(index, m_index); i < std::max(index, m_index); ++i)
            if (m_characters[i].end() != m_characters[i + 1].start && m_characters[i + 1].startsWord)
                return nullptr;
        return &m_characters[index];
    }

    /// In simplified script; 0 if there is none.
    char32_t operator[](int distance) const {
        const PronouncedCharacter* character = at(distance);
        return character ? m_simplified[m_text.at(character->start).symbol.code()] : 0;
    }

    /// As in 看一看 and 是不是, but not in 一步一步 or 不吃不吃.
    bool isBetweenTwins() const { return (*this)[1] != 0 && (*this)[-1] == (*this)[1] && (*this)[-2] != (*this)[0]; }

    /// Whether 一 is a digit or a rank, or ends a word.
    bool isPlainOne() const {
        const char32_t before = (*this)[-1];
        const char32_t after = (*this)[1];
        const bool isInWord = !at(0)->startsWord;
        if (isAmong(before, U"第十〇零") || isAmong(after, digits))
            return true;
        if (isAmong(before, digits) && (isInWord || at(1)->startsWord))
            return true;
        if (isInWord && before != U'同' && (at(1)->startsWord || isAmong(before, U"初统唯惟单之专划")))
            return true;
        return isAmong(after, U"月号楼") || (before == U'月' && after == U'日') ||
               (after == U'年' && (*this)[2] == U'级') || (after == U'等' && (*this)[2] == U'奖');
    }

private:
    std::span<const char32_t> m_simplified;
    HostText m_text;
    std::span<const PronouncedCharacter> m_characters;
    int m_index;
};

ToneChanges::ToneChanges(const Builtin& dictionary, Syllabary& syllabary)
    : m_dictionary(dictionary), m_syllabary(syllabary), m_yi1(syllabary.add("yī")), m_yi2(syllabary.add("yí")),
      m_yi4(syllabary.add("yì")), m_yi5(syllabary.add("yi")), m_bu2(syllabary.add("bú")), m_bu4(syllabary.add("bù")),
      m_bu5(syllabary.add("bu")) {}

// From left to right, so that each change goes by the dictionary tone of the next syllable.
void ToneChanges::apply(std::string_view text, std::span<PronouncedCharacter> characters) const {
    for (int index = 0; index < std::ssize(characters); ++index) {
        Sound& sound = characters[index].sound;
        if (sound != m_yi1 && sound != m_bu4)
            continue;
        const Surroundings around(m_dictionary, text, characters, index);
        if (around.at(1) && around[0] == U'一')
            sound = spokenOne(around);
        else if (around.at(1) && around[0] == U'不')
            sound = spokenNot(around);
    }
}

Sound ToneChanges::spokenOne(const Surroundings& around) const {
    if (around.isPlainOne())
        return m_yi1;
    if (around.isBetweenTwins() && around.at(-1)->tag != Tag::Number && around[1] != U'个')
        return m_yi5;
    // The neutral tone of 一个 is a fourth that has faded.
    const int nextTone = m_syllabary.toneOf(around.at(1)->sound);
    return nextTone == 4 || nextTone == neutralTone ? m_yi2 : m_yi4;
}

Sound ToneChanges::spokenNot(const Surroundings& around) const {
    if (around.isBetweenTwins())
        return m_bu5;
    return m_syllabary.toneOf(around.at(1)->sound) == 4 ? m_bu2 : m_bu4;
}

} // namespace hansift
