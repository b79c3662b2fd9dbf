#include "app/lexicon/reading/notation.h"

#include "app/base/failure.h"
#include "app/base/strings.h"
#include "app/io/cells/tree.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/syllables/syllables.h"

#include <QRegularExpression>

namespace hansift::formats {
namespace {

using namespace strings;

std::size_t countSyllables(std::string_view normal) {
    return normal.empty() ? 0 : static_cast<std::size_t>(std::ranges::count(normal, ' ')) + 1;
}

/// How many of two neighbouring characters are usually read with the letters of these syllables.
int agreement(std::string_view word, std::size_t index, std::array<std::string_view, 2> syllables,
              const ListContext& context) {
    const std::u32string characters = toQString(word).toStdU32String();
    int count = 0;
    for (const std::string_view syllable : syllables) {
        std::string character;
        appendCodePoint(character, characters[index++]);
        count += asciiLowercase(splitTone(context.usualReading(character)).letters) ==
                         asciiLowercase(splitTone(syllable).letters)
                     ? 1
                     : 0;
    }
    return count;
}

/// People leave out the apostrophe of fāng'àn, and then only the characters tell it from fān gàn.
std::string normalReading(std::string_view word, std::string_view written, const ListContext& context) {
    std::string normal = normalizePinyin(written);
    const auto hasNumbers = [&] { return std::ranges::any_of(written, isDigit); };
    if (!context.usualReading || hasNumbers() || normal == written || countSyllables(normal) != countCodePoints(word))
        return normal;
    const std::vector<std::string_view> parts = splitAtSpaces(normal);
    std::vector<std::string> syllables(parts.begin(), parts.end());
    try {
        for (std::size_t i = 0; i + 1 < syllables.size(); ++i) {
            const auto other = otherDivision(syllables[i], syllables[i + 1]);
            if (other && contains(written, syllables[i] + syllables[i + 1]) &&
                agreement(word, i, {other->first, other->second}, context) >
                    agreement(word, i, {syllables[i], syllables[i + 1]}, context))
                std::tie(syllables[i], syllables[i + 1]) = *other;
        }
    } catch (const Failure&) {
        return normal; // A list can be read without the built-in dictionary.
    }
    std::string divided;
    for (const std::string& syllable : syllables)
        divided.append(divided.empty() ? "" : " ").append(syllable);
    return divided;
}

/// Whether what stands in a word's brackets is about the word: its part of speech, its level or an example of it.
bool isRemark(const QString& inside, const QString& outside) {
    static const QRegularExpression label(
        R"(^(?:[形名动動副量介连連代助数數叹嘆拟擬声聲区區别別前后後缀綴词詞、，,/\s]+|.{1,3}[级級]|\P{Han}*|˙?\p{Bopomofo}.*)$)");
    const bool isSyllable = inside == u"前" || inside == u"后" || inside == u"後" || inside == u"声" || inside == u"聲";
    return (!isSyllable && inside.contains(label)) || (inside.size() > outside.size() && inside.contains(outside));
}

/// The text without and with what each pair of brackets holds.
QStringList expandBrackets(const QString& text, bool dropsRemarks) {
    static const QRegularExpression brackets(R"(\s*[(（]([^()（）]*)[)）])");
    constexpr qsizetype mostForms = 8;
    QStringList forms{text};
    for (qsizetype i = 0; i < forms.size();) {
        const QRegularExpressionMatch match = brackets.match(forms[i]);
        if (!match.hasMatch()) {
            ++i;
            continue;
        }
        const QString before = forms[i].first(match.capturedStart());
        const QString after = forms[i].sliced(match.capturedEnd());
        if (forms.size() < mostForms && !(dropsRemarks && isRemark(match.captured(1), before + after)))
            forms << before + (dropsRemarks ? "" : " ") + match.captured(1) + after;
        forms[i] = before + after;
    }
    return forms;
}

/// The different ways to read a field such as "bàba|bà" or "yǒu(yī)xiē".
std::vector<std::string> expandReading(std::string_view reading) {
    std::vector<std::string> forms;
    for (const std::string_view alternative : splitAtAny(reading, {"|", "｜", "/", "／", "…", "..."}))
        for (const QString& form : expandBrackets(toQString(alternative), false))
            forms.push_back(form.toStdString());
    return forms;
}

} // namespace

std::vector<std::string> readingsOf(std::string_view word, std::string_view written, const ListContext& context) {
    // The comma of a proverb is part of its one reading, as is the // that Pleco puts inside a verb.
    const auto hasPause = [word] {
        return contains(word, "，") || contains(word, ",") || contains(word, "、") || contains(word, "；");
    };
    const auto maySeparate = [](char c) {
        return c == ',' || c == ';' || c == '/' || c == '|' || c == cells::valueSeparator[0] || c == '\xE3' ||
               c == '\xEF';
    };
    if (std::ranges::none_of(written, maySeparate) || hasPause()) // The wide marks start with the bytes E3 and EF.
        return {normalReading(word, written, context)};

    std::string list = replaced(written, "//", " ");
    for (const std::string_view separator :
         {std::string_view(";"), {"/"}, {"|"}, {"，"}, {"、"}, {"；"}, cells::valueSeparator})
        list = replaced(list, separator, ",");
    std::vector<std::string> readings;
    for (const std::string_view part : splitAtAny(list, {","})) {
        readings.push_back(normalReading(word, part, context));
        if (readings.back().empty())
            readings.pop_back();
        else if (countSyllables(readings.back()) < countHan(word)) // Then the separators stood between syllables.
            return {normalizePinyin(replaced(list, ",", " "))};
    }
    readings.resize(std::max<std::size_t>(readings.size(), 1));
    return readings;
}

std::vector<WordWithReading> expandSyllabusNotation(std::string_view word, std::string_view reading) {
    // The number of a homograph, or zhuyin as in TOCFL's 前(面˙ㄇㄧㄢ).
    static const QRegularExpression annotation(R"(^\p{Han}+\K(?:[1-9¹²³⁴①-④]|[˙ˊˇˋ\p{Bopomofo}]+)$)");
    if (countHan(word) == countCodePoints(word) || word.size() + reading.size() > maxEntryLength)
        return {};
    std::vector<WordWithReading> words;
    // A slash within brackets, as in 好（形/副）, divides no words.
    for (const QString& form : expandBrackets(toQString(word), true)) {
        const std::string alternatives = form.toStdString();
        for (const std::string_view alternative : splitAtAny(alternatives, {", ", "|", "｜", "/", "／", "…", "..."})) {
            if (!hasHan(alternative))
                return {};
            const std::string spelling = toQString(alternative).remove(annotation).toStdString();
            if (std::ranges::find(words, spelling, &WordWithReading::spelling) == words.end())
                words.push_back({spelling});
        }
    }
    if (words.size() == 1 && words[0].spelling == word)
        return {};

    const std::vector<std::string> readings = expandReading(reading);
    for (std::size_t index = 0; WordWithReading & each : words) {
        const auto fits = [&](const std::string& form) {
            return countSyllables(normalizePinyin(form)) == countHan(each.spelling);
        };
        if (readings.size() == words.size() && fits(readings[index]))
            each.reading = readings[index];
        else if (const auto found = std::ranges::find_if(readings, fits); found != readings.end())
            each.reading = *found;
        else if (words.size() == 1)
            each.reading = reading;
        ++index;
    }
    return words;
}

std::optional<WordWithReading> splitRuby(std::string_view text) {
    WordWithReading word;
    while (!text.empty()) {
        const std::string_view base = trimmed(takeUntil(text, "["));
        std::string_view ruby = takeUntil(text, "]");
        const std::string_view reading = takeUntil(ruby, ";"); // Zhuyin or Jyutping may follow.
        if (!hasHan(base) || !isPinyin(reading))
            return std::nullopt;
        word.spelling += base;
        word.reading.append(reading).append(" ");
    }
    return word;
}

} // namespace hansift::formats
