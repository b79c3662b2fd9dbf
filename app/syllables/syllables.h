#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hansift {

constexpr int neutralTone = 5;

struct Syllable {
    std::string letters;    ///< Without a tone mark, with their capitals, and with ü and ê as such.
    int tone = neutralTone; ///< 1 to 4, or neutralTone.

    friend bool operator==(const Syllable&, const Syllable&) = default;
};

/// Takes one syllable apart, however it is written: lǜ, lv4, lu:4. What is not letters, such as a comma, stays whole.
Syllable splitTone(std::string_view syllable);

/// The syllable with its tone mark on the right letter.
std::string withToneMark(const Syllable& syllable);

/// Any usual way of writing a reading, in the form of Row::pinyin: "xi1an1" and "Xī'ān" give "xī ān" and "Xī ān".
/// The r of erhua is a syllable of its own ("nǎ r"), so that there is one for each character. What is not pinyin, such
/// as Latin letters, a comma or the dot in a name, is kept between spaces. CC-CEDICT's "xx5" means no reading.
std::string normalizePinyin(std::string_view reading);

/// Written together, "fān gàn" could also be "fāng àn". Gives that other division of two syllables, if there is one.
std::optional<std::pair<std::string, std::string>> otherDivision(std::string_view first, std::string_view second);

/// Whether the text has syllables, with or without tones, and besides them only what may stand between syllables.
bool isPinyin(std::string_view text);

/// As isPinyin(), and with at least one tone written, which tells it from English such as "change".
bool isPinyinWithTones(std::string_view text);

} // namespace hansift
