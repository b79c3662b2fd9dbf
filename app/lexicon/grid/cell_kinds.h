#pragma once

// What one cell or line looks like, whatever stands around it.

#include <optional>
#include <string_view>
#include <vector>

namespace hansift::formats {

/// A number as people and spreadsheets write it: 1234, -6.7, 1,234, 1 234, 1234.0, 1,5 or 1.2E+3.
std::optional<double> parseNumber(std::string_view text);
bool isNumeric(std::string_view cell);

/// The level that a cell names: 1 to 9, or HSK 3.0's band 7-9. In "1（4）" the brackets are for the word's rarer uses.
std::optional<std::string_view> levelOf(std::string_view cell);
bool isLevel(std::string_view cell);

/// Whether this is a part of speech as jieba, HanLP or ICTCLAS writes it.
bool isTag(std::string_view text);
bool isZhuyin(std::string_view cell);
/// Whether it is neither a number, nor a level, nor a reading with tones.
bool isText(std::string_view cell);
/// Whether it is a sentence, or too long for a usual word.
bool isProse(std::string_view text);

/// What shows that a word is really a line that was not cut into its fields. Tags and readings count as markup.
enum class Leftover { None, Number, Markup };
Leftover leftoverIn(std::string_view word);

/// What a list copied from a chat or a README has above and below it.
bool isCodeFence(std::string_view line);
/// "# note" is a comment, but "#include" is a word, and so is the # in "# 5".
bool isComment(std::string_view line);

/// The parts between any of the separators, trimmed and without the empty ones.
std::vector<std::string_view> splitAtAny(std::string_view text, std::initializer_list<std::string_view> separators);
std::vector<std::string_view> splitAtSpaces(std::string_view text);
/// The terms in "云计算、大数据", with any of the marks that people put between them.
std::vector<std::string_view> splitTerms(std::string_view text);

} // namespace hansift::formats
