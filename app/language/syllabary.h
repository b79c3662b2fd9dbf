#pragma once

#include "app/language/pronounced_character.h"

#include <deque>
#include <string>
#include <unordered_map>

namespace hansift {

enum class PinyinStyle { Marks, Numbers, Plain, Zhuyin };

/// Numbers syllables, and spells them in one style.
class Syllabary {
public:
    /// Starts with those of `phonetics`.
    Syllabary(const Phonetics& phonetics, PinyinStyle style);

    // These take a syllable as Row::pinyin has it.
    Sound add(std::string_view syllable);
    /// It must have been added.
    Sound find(std::string_view syllable) const { return m_sounds.at(syllable); }

    std::string_view spell(Sound sound) const { return textOf(m_spellings[indexOf(sound)].forms[Word]).substr(1); }
    int toneOf(Sound sound) const { return m_spellings[indexOf(sound)].tone; }
    bool isErhua(Sound sound) const { return sound == m_erhua; }

    /// How a character is written in running text: with its capital, and after whatever parts it from the syllable
    /// just before it, if there is one.
    std::string_view write(const PronouncedCharacter& character, bool followsSyllable) const {
        const u32 startsWord = static_cast<u32>(character.startsWord) | static_cast<u32>(!followsSyllable);
        const u32 form = std::min<u32>(startsWord + Name * static_cast<u32>(character.isCapital), Name);
        std::string_view text = textOf(m_spellings[indexOf(character.sound)].forms[form]);
        text.remove_prefix(followsSyllable ? 0 : 1);
        return text;
    }

    /// So many bytes can be read from the start of any text that this gives, however short it is.
    static constexpr std::size_t readableBytes = 16;

private:
    /// All but the first start with a space.
    enum Form : u32 { InWord, Word, Name };

    struct Text {
        u32 start;
        u32 size;
    };
    struct Spelling {
        std::array<Text, 3> forms;
        int tone;
    };

    std::string_view textOf(Text text) const { return {m_pool.data() + text.start, text.size}; }
    Text store(const std::string& text);
    Spelling spellingOf(std::string_view syllable);

    PinyinStyle m_style;
    std::string m_pool = std::string(readableBytes, ' ');
    std::vector<Spelling> m_spellings;
    Sound m_erhua{};
    std::deque<std::string> m_syllables;
    std::unordered_map<std::string_view, Sound> m_sounds; ///< Its keys are in m_syllables.
};

} // namespace hansift
