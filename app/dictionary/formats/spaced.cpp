// A vocabulary list as it is typed: "1. 你好 nǐ hǎo hello", "苹果：apple", "你好 (nǐ hǎo) - hello" or "120 的".

#include "app/dictionary/formats/source.h"
#include "app/dictionary/formats/table.h"
#include "app/pinyin/syllables.h"
#include "app/text/files.h"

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

/// Takes "120 " and returns it, or takes "1. " or a bullet and returns nothing.
std::string_view takeNumber(std::string_view& line) {
    if (takePrefix(line, "- ") || takePrefix(line, "* ") || takePrefix(line, "•"))
        line = trimmed(line);
    const std::string_view digits(line.begin(), std::ranges::find_if_not(line, isDigit));
    std::string_view rest = line.substr(digits.size());
    const bool numbering =
        takePrefix(rest, ".") || takePrefix(rest, "、") || takePrefix(rest, "．") || takePrefix(rest, ")");
    if (digits.empty() || rest.empty() || isDigit(rest[0]) || (!numbering && !isBlank(rest[0])))
        return {};
    line = trimmed(rest);
    return numbering ? "" : digits;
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
};

Fields parse(std::string_view line) {
    Fields fields{takeNumber(line), line};
    const std::string_view word = takeToken(line);
    // "活到老 学到老" and "股份（有限）公司" are words.
    std::string_view next = line;
    const bool divided = takePrefix(next, "：") || takePrefix(next, ":") || takePrefix(next, "=");
    takePrefix(next, "（");
    takePrefix(next, "(");
    if (!hasHan(word) || (!divided && hasHan(takeToken(next))))
        return fields;
    fields.word = word;
    skipDividers(line);
    fields.reading = takeReading(line, countHan(word));
    skipDividers(line);
    fields.gloss = line;
    return fields;
}

bool recognizes(const Source& source) {
    const std::size_t fitting =
        source.countLines([](std::string_view line) { return parse(line).word != line && hasHan(line); });
    return source.sample.size() > 1 ? fitting * 4 >= source.sample.size() * 3
                                    : fitting == 1 && !parse(source.sample[0]).reading.empty();
}

void read(const Source& source, Entries& entries) {
    const auto forEachRow = [&](const RowVisitor& visit) {
        for (Lines lines(source.text); const auto line = lines.next();) {
            const std::string_view content = trimmed(*line);
            const Fields fields = isComment(content) ? Fields{content} : parse(content);
            if (!content.empty() &&
                !visit({lines.number(), {fields.number, fields.word, fields.reading, fields.gloss}}))
                return;
        }
    };
    readTable({.forEachRow = forEachRow, .declared = {std::nullopt, Column::Word, Column::Pinyin}},
              source.requestedColumns, entries);
    entries.note(Files::tr(
        "Each line was split into a word and other fields. To take whole lines as words, choose the format list."));
}

} // namespace

constexpr Format spaced{"spaced", recognizes, read};

} // namespace hansift::formats
