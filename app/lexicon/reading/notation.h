#pragma once

// The ways in which one field stands for several words or readings.

#include "app/lexicon/reading/dictionary_file.h"

namespace hansift::formats {

/// The readings in "cháng, zhǎng" or "shéi/shuí", in the form of Row::pinyin. There is at least one, which may be
/// empty.
std::vector<std::string> readingsOf(std::string_view word, std::string_view written, const ListContext& context);

struct WordWithReading {
    std::string spelling;
    std::string reading; ///< As it was written.
};

/// The real words in a syllabus's 爸爸｜爸, 你/妳, 白（形）, 有（一）些, 本1 or …极了, each with its part of the
/// reading. There are none if the word has no such notation.
std::vector<WordWithReading> expandSyllabusNotation(std::string_view word, std::string_view reading);

/// The word and the reading in a text such as 蘑[mó]菇[gu], as Anki writes ruby.
std::optional<WordWithReading> splitRuby(std::string_view text);

} // namespace hansift::formats
