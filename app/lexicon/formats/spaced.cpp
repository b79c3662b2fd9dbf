// A vocabulary list as it is typed: "1. 你好 nǐ hǎo hello", "苹果：apple", "你好 (nǐ hǎo) - hello" or "120 的".
// Pairs such as "帐号→账号" and "冷——热" are read too.

#include "app/base/file_messages.h"
#include "app/lexicon/reading/list_text.h"
#include "app/syllables/syllables.h"

namespace hansift::formats {
namespace {

using namespace strings;

constexpr std::array<std::string_view, 11> breaks{" ", "\u3000", "：", ":", "=", "(", "（", ")", "）", "[", "]"};
constexpr std::array<std::string_view, 9> dividers{"：", ":", "=", "- ", "– ", "—", ")", "）", "]"};

std::string_view takeToken(std::string_view& text) {
    std::size_t end = 0;
    const auto endsToken = [&](std::string_view mark) {
        return text.substr(end).starts_with(mark) && !(mark == ":" && text.substr(0, end).ends_with('u'));
    };
    while (end < text.size() && std::ranges::none_of(breaks, endsToken))
        ++end;
    const std::string_view token = text.substr(0, end);
    text = trimmed(text.substr(end));
    return token;
}

void skipDividers(std::string_view& text) {
    while (std::ranges::any_of(dividers, [&](std::string_view divider) { return takePrefix(text, divider); }))
        text = trimmed(text);
}

/// Takes a bullet, and takes and returns a number such as "120 " or "1. ", with its mark.
std::string_view takeNumber(std::string_view& line) {
    if (takePrefix(line, "- ") || takePrefix(line, "* ") || takePrefix(line, "•"))
        line = trimmed(line);
    std::string_view rest = line;
    if (!takePrefix(rest, "（"))
        takePrefix(rest, "(");
    const std::string_view digits(rest.begin(), std::ranges::find_if_not(rest, isDigit));
    rest.remove_prefix(digits.size());
    const bool numbering = takePrefix(rest, ".") || takePrefix(rest, "、") || takePrefix(rest, "．") ||
                           takePrefix(rest, ")") || takePrefix(rest, "）");
    if (digits.empty() || rest.empty() || isDigit(rest[0]) || (!numbering && !isBlank(rest[0])))
        return {};
    const std::string_view number(line.data(), rest.data());
    line = trimmed(rest);
    return number;
}

/// Takes as many syllables as the word has characters, if a tone is written in them or nothing follows.
std::string_view takeReading(std::string_view& text, std::size_t characters) {
    std::string_view rest = text;
    if (!takePrefix(rest, "(") && !takePrefix(rest, "（"))
        takePrefix(rest, "[");
    const char* start = rest.data();
    for (std::size_t tokens = 0; tokens < std::min<std::size_t>(characters, 32); ++tokens) {
        const std::string_view token = takeToken(rest);
        const std::string_view reading(start, token.data() + token.size());
        if (token.empty() || !isPinyin(reading))
            break;
        const bool whole = std::cmp_greater_equal(std::ranges::count(normalizePinyin(reading), ' ') + 1, characters);
        if (whole && (rest.empty() || isPinyinWithTones(reading))) {
            text = rest;
            return reading;
        }
    }
    return {};
}

struct Fields {
    std::string_view number;
    std::string_view word;
    std::string_view reading;
    std::string_view gloss;
    std::string_view replacement;
};

/// Habits that most lines of a list must share, as in a few lines they are part of a word.
struct Habits {
    bool spaceBetweenWords = false;
    bool bracketsAtEnd = false; ///< As in 一下（二级）.

    explicit Habits(const ListText& list) {
        const auto hasTwoWords = [](std::string_view line) {
            return std::ranges::count_if(splitAtSpaces(line), hasHan) > 1;
        };
        const auto endsInBrackets = [](std::string_view line) {
            return line.ends_with("）") && line.rfind("（") > 0 && contains(line, "（");
        };
        spaceBetweenWords = list.sample.size() > 2 && list.share(hasTwoWords) > 0.75;
        bracketsAtEnd = list.sample.size() > 2 && list.share(endsInBrackets) > 0.9;
    }
};

/// Cuts "帐号→账号" or "冷——热" in two. After an arrow comes a replacement.
bool takePair(std::string_view line, Fields& fields) {
    for (const std::string_view link : {"→", "->", "=>", "——", "──", "--", "—", "―", "@", "#"}) {
        const bool isArrow = link == "→" || link.ends_with('>');
        std::string_view rest = line;
        const std::string_view word = trimmed(takeUntil(rest, link));
        if (word.empty() || rest.empty() || !hasHan(line) ||
            (!isArrow && splitAtAny(word, {" ", "(", "（", "："}).size() > 1) || contains(word, "："))
            continue;
        fields.word = word;
        (isArrow ? fields.replacement : fields.gloss) = trimmed(rest);
        return true;
    }
    return false;
}

Fields parse(std::string_view line, Habits habits) {
    Fields fields{takeNumber(line), line};
    if (takePair(line, fields))
        return fields;
    if (const std::size_t open = line.rfind("（");
        habits.bracketsAtEnd && line.ends_with("）") && open != std::string_view::npos) {
        std::string_view inside = line.substr(open);
        takePrefix(inside, "（");
        fields.word = trimmed(line.substr(0, open));
        inside = trimmed(takeUntil(inside, "）"));
        (isPinyinWithTones(inside) ? fields.reading : fields.gloss) = inside;
        return fields;
    }
    const bool isPair = habits.spaceBetweenWords && splitAtSpaces(line).size() == 2;
    const std::string_view word = takeToken(line);
    // "活到老 学到老" and "股份（有限）公司" are words.
    std::string_view next = line;
    const bool divided =
        habits.spaceBetweenWords || takePrefix(next, "：") || takePrefix(next, ":") || takePrefix(next, "=");
    takePrefix(next, "（");
    takePrefix(next, "(");
    if ((!hasHan(word) && !isPair) || word.empty() || (!divided && hasHan(takeToken(next))))
        return fields;
    fields.word = word;
    skipDividers(line);
    fields.reading = takeReading(line, countHan(word));
    skipDividers(line);
    fields.gloss = line;
    return fields;
}

Fit fit(const ListText& list) {
    const Habits habits(list);
    const double share =
        list.share([=](std::string_view line) { return parse(line, habits).word != line && hasHan(line); },
                   [](std::string_view line) { return line.ends_with("：") || line.ends_with("】"); });
    const bool fits =
        list.sample.size() > 1 ? share >= 0.65 : share == 1 && !parse(list.sample[0], habits).reading.empty();
    return {fits ? share : 0, "most lines have a number before a word, or a reading or a gloss after it"};
}

void read(const ListText& list, RowCollector& entries) {
    const Habits habits(list);
    Grid grid({.columns = {std::nullopt, ColumnRole::Word, ColumnRole::Pinyin}}, list.text);
    std::vector<std::optional<ColumnRole>>& columns = grid.syntax().columns;
    list.forEachLine([&](std::string_view line, u32 number) {
        if (isComment(line))
            return grid.add(number, {line});
        const Fields fields = parse(line, habits);
        if (!fields.number.empty() && !isNumber(fields.number)) // "1." numbers the lines.
            columns[0] = ColumnRole::Ignored;
        if (!fields.replacement.empty() && columns.size() == 3)
            columns.insert(columns.end(), {std::nullopt, ColumnRole::Replacement});
        const bool isHeading = fields.number.empty() && line.ends_with("：");
        grid.add(number,
                 {fields.number, isHeading ? line : fields.word, fields.reading, fields.gloss, fields.replacement});
    });
    std::move(grid).read(entries);
    entries.note(Files::tr(
        "Each line was split into a word and other fields. To take whole lines as words, choose the format list."));
}

} // namespace

constexpr ListFormat spaced{"spaced", 0.6, fit, read};

} // namespace hansift::formats
