// CC-CEDICT: 學習 学习 [xue2 xi2] /to learn/to study/, or with [[xue2xi2]] in its second syntax.
// CC-Canto adds {jyutping} after the reading.

#include "app/lexicon/reading/list_text.h"

namespace hansift::formats {
namespace {

using namespace strings;

struct Fields {
    std::string_view traditional;
    std::string_view simplified;
    std::string_view pinyin;
    std::string_view senses;
};

std::string_view takeWord(std::string_view& line) {
    const std::string_view word(line.begin(), std::ranges::find_if(line, isBlank));
    line = trimmed(line.substr(word.size()));
    return word;
}

std::optional<Fields> parse(std::string_view line) {
    Fields fields{takeWord(line), takeWord(line)};
    if (!takePrefix(line, "[") || !contains(line, "]"))
        return std::nullopt;
    fields.pinyin = takeUntil(line, takePrefix(line, "[") ? "]]" : "]");
    line = trimmed(line);
    if (line.starts_with('{'))
        takeUntil(line, "}");
    fields.senses = trimmed(line.substr(0, line.rfind("/ #"))); // A comment may follow.
    return fields.senses.empty() || fields.senses[0] == '/' ? std::optional(fields) : std::nullopt;
}

Fit fit(const ListText& list) {
    return Fit::ifMost(list.share([](std::string_view line) { return parse(line).has_value(); }, startsWithHash),
                       "most lines have two spellings and a reading in brackets");
}

void read(const ListText& list, RowCollector& entries) {
    entries.follow({.trust = Trust::Verbatim});
    list.forEachLine([&](std::string_view line, u32 number) {
        if (line[0] == '#')
            return;
        if (const std::optional<Fields> fields = parse(line))
            entries.add({.spelling = fields->traditional,
                         .pinyin = fields->pinyin,
                         .gloss = joinSenses(fields->senses, "/"),
                         .line = number},
                        fields->simplified);
        else
            entries.remark(Remark::Unreadable, number);
    });
}

} // namespace

constexpr ListFormat cedict{"cedict", 0.96, fit, read};

} // namespace hansift::formats
