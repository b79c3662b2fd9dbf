#include "app/lexicon/grid/cell_kinds.h"

#include "app/base/strings.h"
#include "app/io/cells/tree.h"
#include "app/syllables/syllables.h"

#include <QLocale>

#include <array>
#include <charconv>
#include <cmath>
#include <unordered_set>

namespace hansift::formats {

using namespace strings;

std::optional<double> parseNumber(std::string_view text) {
    constexpr std::size_t longestNumber = 40;
    const double sign = takePrefix(text, "-") || takePrefix(text, "−") || takePrefix(text, "－") ? -1 : 1;
    takePrefix(text, "+");
    const bool isWide = text.starts_with("\xEF\xBC");
    if (text.empty() || text.size() > longestNumber || (!isDigit(text[0]) && text[0] != '.' && !isWide))
        return std::nullopt;
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc() && end == text.data() + text.size())
        return sign * value;

    const QString number = toQString(text).normalized(QString::NormalizationForm_KC).remove(u' ').remove(u'\'');
    if (!number.isEmpty() && number[0].isDigit())
        for (const QLocale::Language language : {QLocale::English, QLocale::German}) {
            bool ok = false;
            value = QLocale(language).toDouble(number, &ok);
            if (ok)
                return sign * value;
        }
    return std::nullopt;
}

bool isNumeric(std::string_view cell) {
    return parseNumber(cell).has_value();
}

std::optional<std::string_view> levelOf(std::string_view cell) {
    constexpr std::string_view levels = "123456789";
    if (cell == "7-9")
        return cell;
    std::string_view rest = cell.substr(std::min<std::size_t>(1, cell.size()));
    const bool othersFollow = (takePrefix(rest, "(") || takePrefix(rest, "（")) && !rest.empty() && isDigit(rest[0]);
    const double number = parseNumber(othersFollow ? cell.substr(0, 1) : cell).value_or(0);
    if (number < 1 || number > 9 || number != std::floor(number))
        return std::nullopt;
    return levels.substr(static_cast<std::size_t>(number) - 1, 1);
}

bool isLevel(std::string_view cell) {
    return levelOf(cell).has_value();
}

bool isTag(std::string_view text) {
    static const std::vector<std::string_view> list = splitAtSpaces(
        "a ad ag al an b bg bl c cc d df dg dl e eng f g gb gbc gc gg gi gm gp h i j k l m mg mq n nb nba nbc nbp nf "
        "ng "
        "nh nhd nhm ni nic nis nit nl nm nmc nn nnd nnt nr nrf nrfg nrj nrt ns nsf nt ntc ntcb ntcf ntch nth "
        "nto nts ntu nw nx nz o p pba pbei q qg qt qv r rg rr ry rys ryt ryv rz rzs rzt rzv s t tg u ud ude "
        "udeng udh ug uguo uj ul ule ulian uls usuo uv uyy uz uzhe uzhi v vd vf vg vi vl vn vq vshi vx vyou w x y yg z "
        "zg");
    static const std::unordered_set<std::string_view> tags(list.begin(), list.end());
    text.remove_suffix(text.size() > 2 && isDigit(text.back()) ? 1 : 0); // As in and ude1.
    return !text.empty() && isLower(text[0]) && tags.contains(text);
}

bool isZhuyin(std::string_view cell) {
    takePrefix(cell, "˙");
    const char32_t first = cell.empty() ? 0 : takeCodePoint(cell).value_or(0);
    return first >= U'ㄅ' && first <= U'ㄯ';
}

bool isText(std::string_view cell) {
    return !isNumeric(cell) && !isLevel(cell) && !isPinyinWithTones(cell);
}

bool isProse(std::string_view text) {
    constexpr std::size_t longestUsualWord = 16;
    return countHan(text) > longestUsualWord ||
           std::ranges::any_of(std::array{"。", "！", "？", "”"},
                               [&](const char* mark) { return contains(text, mark); });
}

Leftover leftoverIn(std::string_view word) {
    const auto holds = [word](auto... parts) { return (contains(word, parts) || ...); };
    const bool hasElement = holds("</", "/>") || (word.starts_with('<') && word.ends_with('>') && holds("="));
    const bool isQuoted = word.size() > 2 && word.front() == word.back() && (word[0] == '"' || word[0] == '\'');
    const bool isCutInBrackets = holds("(") && !holds(")");
    if (hasElement || ((isQuoted || isCutInBrackets) && hasHan(word)) ||
        holds("\t", "\":", "\",", "',", "('", "(\"", "{{") || (holds("{") && holds("}")) || (holds("/") && holds("|")))
        return Leftover::Markup;
    const std::vector<std::string_view> fields =
        splitAtAny(word, {" ", "\u3000", ",", ";", "|", "/", ":", "=", "，", "；", "："});
    if (fields.size() < 2 || std::ranges::all_of(fields, isNumeric))
        return Leftover::None;
    if (isNumeric(fields.back()))
        return Leftover::Number;
    return (isTag(fields.back()) || isPinyinWithTones(fields.back())) && hasHan(word) ? Leftover::Markup
                                                                                      : Leftover::None;
}

bool isCodeFence(std::string_view line) {
    return takePrefix(line, "```") && std::ranges::all_of(line, isLower);
}

bool isComment(std::string_view line) {
    if (!takePrefix(line, "#"))
        return isCodeFence(line);
    if (!takePrefix(line, " "))
        return line.empty() || contains("#!@", line.substr(0, 1));
    const std::string_view second = takeUntil(line, " ");
    return !isNumber(trimmed(second)) || !(line.empty() || isTag(line));
}

std::vector<std::string_view> splitAtAny(std::string_view text, std::initializer_list<std::string_view> separators) {
    std::vector<std::string_view> parts;
    const auto keep = [&](std::string_view part) {
        if (part = trimmed(part); !part.empty())
            parts.push_back(part);
    };
    const char* start = text.data();
    while (!text.empty()) {
        const char* end = text.data();
        if (std::ranges::any_of(separators,
                                [&](std::string_view mark) { return mark[0] == *end && takePrefix(text, mark); }))
            keep({std::exchange(start, text.data()), end});
        else
            text.remove_prefix(1);
    }
    keep({start, text.data()});
    return parts;
}

std::vector<std::string_view> splitAtSpaces(std::string_view text) {
    return splitAtAny(text, {" ", "\t", "\u3000", "\u00A0"});
}

std::vector<std::string_view> splitTerms(std::string_view text) {
    return splitAtAny(text, {"、", ",", "，", ";", "；", "|", "\t", "\n", "\r", cells::valueSeparator});
}

} // namespace hansift::formats
