// pinyin-data, "U+4E2D: zhōng,zhòng  # 中", and phrase-pinyin-data, "中国: zhōng guó".

#include "app/lexicon/reading/list_text.h"
#include "app/syllables/syllables.h"

#include <charconv>

namespace hansift::formats {
namespace {

using namespace strings;

struct Fields {
    std::string word;
    std::string_view readings;
};

std::optional<Fields> parse(std::string_view line) {
    line = takeUntil(line, "#");
    const std::string_view colon = line.find("：") < line.find(':') ? "：" : ":";
    if (!contains(line, colon))
        return std::nullopt;
    std::string_view key = trimmed(takeUntil(line, colon));
    Fields fields{{}, trimmed(line)};
    if (!takePrefix(key, "U+") && !takePrefix(key, "u+")) {
        fields.word = key;
        return fields;
    }
    u32 codePoint = 0;
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), codePoint, 16);
    if (error != std::errc() || end != key.data() + key.size() || codePoint > QChar::LastValidCodePoint ||
        QChar::isSurrogate(codePoint))
        return std::nullopt;
    appendCodePoint(fields.word, codePoint);
    return fields;
}

Fit fit(const ListText& list) {
    // The colon of lu:4 in a table's reading is not this format's.
    const auto isRead = [](std::string_view line) {
        const std::optional<Fields> fields = parse(line);
        return fields && !fields->word.empty() && !isAscii(fields->word.back()) && !contains(fields->word, "\t") &&
               isPinyin(fields->readings);
    };
    return Fit::ifMost(list.share(isRead, startsWithHash), "most lines have a colon and a reading");
}

void read(const ListText& list, RowCollector& entries) {
    entries.follow({});
    list.forEachLine([&](std::string_view line, u32 number) {
        if (line[0] == '#')
            return;
        if (const std::optional<Fields> fields = parse(line))
            entries.add({.spelling = fields->word, .pinyin = fields->readings, .line = number});
        else
            entries.remark(Remark::Unreadable, number);
    });
}

} // namespace

constexpr ListFormat pinyinData{"pinyin", 0.95, fit, read};

} // namespace hansift::formats
