#pragma once

#include "app/language/syllabary.h"
#include "app/lexicon/builtin.h"

namespace hansift {

/// Turns the dictionary tones of 一 and 不 into those that are spoken.
class ToneChanges {
public:
    /// Both must outlive this.
    ToneChanges(const Builtin& dictionary, Syllabary& syllabary);

    void apply(std::string_view text, std::span<PronouncedCharacter> characters) const;

private:
    class Surroundings;

    Sound spokenOne(const Surroundings& around) const;
    Sound spokenNot(const Surroundings& around) const;

    const Builtin& m_dictionary;
    const Syllabary& m_syllabary;
    Sound m_yi1, m_yi2, m_yi4, m_yi5;
    Sound m_bu2, m_bu4, m_bu5;
};

} // namespace hansift
