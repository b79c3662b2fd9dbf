#include "app/syllables/alignment.h"

#include "app/base/strings.h"
#include "app/syllables/phonetics.h"
#include "app/syllables/syllables.h"
#include "core/host_text.h"

namespace hansift {

using namespace strings;

std::vector<std::string_view> alignReading(std::string_view spelling, std::string_view pinyin) {
    std::vector<std::string_view> parts;
    for (std::string_view rest = pinyin; !rest.empty();)
        parts.push_back(takeUntil(rest, " "));
    std::vector<std::size_t> hanPlaces;
    std::size_t length = 0;
    forEachCodePoint(spelling, [&](char32_t character) {
        if (isHan(character))
            hanPlaces.push_back(length);
        ++length;
    });

    if (parts.size() == length) { // 3D打印: sān D dǎ yìn
        std::ranges::transform(hanPlaces, parts.begin(), [&parts](std::size_t place) { return parts[place]; });
        parts.resize(hanPlaces.size());
    } else if (length == 1 && !parts.empty()) { // 瓩: qiān wǎ
        parts = {pinyin};
    } else { // 卡拉OK: kǎ lā O K
        std::erase_if(parts, [&](std::string_view part) { return contains(spelling, part) || !isPinyin(part); });
    }
    if (parts.size() != hanPlaces.size())
        parts.clear();
    return parts;
}

bool startsWithCapital(std::string_view pinyin) {
    return !pinyin.empty() && QChar::isUpper(takeCodePoint(pinyin).value_or(0));
}

} // namespace hansift
