#pragma once

#include "app/pinyin/read_character.h"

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

    std::string_view spell(Sound sound) const { return m_spellings[indexOf(sound)].lower; }
    int toneOf(Sound sound) const { return m_spellings[indexOf(sound)].tone; }
    bool isErhua(Sound sound) const { return m_spellings[indexOf(sound)].isErhua; }

    /// How a character is written in running text: with its capital, and after whatever parts it from the syllable
    /// just before it, if there is one.
    std::string_view write(const ReadCharacter& character, bool followsSyllable) const {
        const Spelling& spelling = m_spellings[indexOf(character.sound)];
        if (!followsSyllable)
            return std::string_view(character.isCapital ? spelling.capitalWord : spelling.word).substr(1);
        if (character.isCapital)
            return spelling.capitalWord;
        return character.startsWord ? spelling.word : spelling.inWord;
    }

private:
    struct Spelling {
        std::string word = " "; ///< After a space, as is `capitalWord`.
        std::string inWord;
        std::string capitalWord = " ";
        std::string lower;
        int tone = 0;
        bool isErhua = false;
    };

    Spelling spellingOf(const std::string& syllable) const;

    PinyinStyle m_style;
    std::vector<Spelling> m_spellings{1};
    std::deque<std::string> m_syllables;
    std::unordered_map<std::string_view, Sound> m_sounds; ///< Its keys are in m_syllables.
};

} // namespace hansift
