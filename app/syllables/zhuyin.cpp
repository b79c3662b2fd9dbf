#include "app/syllables/zhuyin.h"

#include "app/base/strings.h"

#include <array>
#include <span>

namespace hansift {
namespace {

using namespace strings;

struct Pair {
    std::string_view pinyin;
    std::string_view zhuyin;
};

// clang-format off
constexpr auto initials = std::to_array<Pair>({
    {"zh", "ㄓ"}, {"ch", "ㄔ"}, {"sh", "ㄕ"}, {"r", "ㄖ"}, {"z", "ㄗ"}, {"c", "ㄘ"}, {"s", "ㄙ"},
    {"b", "ㄅ"}, {"p", "ㄆ"}, {"m", "ㄇ"}, {"f", "ㄈ"}, {"d", "ㄉ"}, {"t", "ㄊ"}, {"n", "ㄋ"}, {"l", "ㄌ"},
    {"g", "ㄍ"}, {"k", "ㄎ"}, {"h", "ㄏ"}, {"j", "ㄐ"}, {"q", "ㄑ"}, {"x", "ㄒ"}});
constexpr auto medials = std::to_array<Pair>({{"i", "ㄧ"}, {"u", "ㄨ"}, {"ü", "ㄩ"}});
constexpr auto rhymes = std::to_array<Pair>({
    {"ang", "ㄤ"}, {"eng", "ㄥ"}, {"ai", "ㄞ"}, {"ei", "ㄟ"}, {"ao", "ㄠ"}, {"ou", "ㄡ"}, {"an", "ㄢ"}, {"en", "ㄣ"},
    {"er", "ㄦ"}, {"a", "ㄚ"}, {"o", "ㄛ"}, {"e", "ㄜ"}, {"ê", "ㄝ"}});

/// What pinyin's spelling hides, at the start of a syllable and then at its end. The rules apply one after the other.
constexpr auto fullStarts = std::to_array<Pair>({
    {"yu", "ü"}, {"yi", "i"}, {"y", "i"}, {"wu", "u"}, {"w", "u"}, {"ju", "jü"}, {"qu", "qü"}, {"xu", "xü"}});
constexpr auto fullEnds = std::to_array<Pair>({
    {"iong", "üeng"}, {"ong", "ueng"}, {"ing", "ieng"}, {"in", "ien"}, {"un", "uen"}, {"ün", "üen"}, {"iu", "iou"},
    {"ui", "uei"}, {"ie", "iê"}, {"üe", "üê"}, {"hng", "heng"}});
// clang-format on

std::string spelledInFull(std::string letters) {
    if (isAmong(letters, "zhi chi shi ri zi ci si"))
        letters.pop_back();
    for (const auto& [written, meant] : fullStarts)
        if (letters.starts_with(written))
            letters.replace(0, written.size(), meant);
    for (const auto& [written, meant] : fullEnds)
        if (letters.ends_with(written))
            letters.replace(letters.size() - written.size(), written.size(), meant);
    return letters;
}

std::string_view take(std::string_view& letters, std::span<const Pair> chart) {
    for (const auto& [pinyin, zhuyin] : chart)
        if (takePrefix(letters, pinyin))
            return zhuyin;
    return {};
}

} // namespace

std::optional<std::string> toZhuyin(const Syllable& syllable) {
    if (syllable.letters == "r")
        return "ㄦ";
    const std::string full = spelledInFull(isAmong(syllable.letters, "n ng") ? "en" : syllable.letters);
    std::string_view letters = full;
    std::string zhuyin(syllable.tone == neutralTone ? "˙" : "");
    zhuyin += take(letters, initials);
    zhuyin += take(letters, medials);
    zhuyin += take(letters, rhymes);
    if (letters == "m")
        zhuyin += take(letters, initials);
    constexpr std::array marks{"", "ˊ", "ˇ", "ˋ", ""};
    return letters.empty() ? std::optional(zhuyin + marks.at(syllable.tone - 1)) : std::nullopt;
}

} // namespace hansift
