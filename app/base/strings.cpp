#include "app/base/strings.h"

#include <simdjson.h>
#include <unicode/utf8.h>

#include <array>

namespace hansift::strings {
namespace {

/// Asks `found` about each blank of several bytes, and returns the length of the one that it accepts, or 0. They are
/// the ideographic, zero-width and no-break spaces, and the byte order mark that joining two files leaves behind.
template <class Predicate>
std::size_t wideBlank(const Predicate& found) {
    if (found("\u3000") || found("\u200B") || found("\uFEFF"))
        return 3;
    return found("\u00A0") ? 2 : 0;
}

std::size_t leadingBlank(std::string_view text) {
    if (isAscii(text.front()))
        return isBlank(text.front()) ? 1 : 0;
    return wideBlank([text](std::string_view blank) { return text.starts_with(blank); });
}

std::size_t trailingBlank(std::string_view text) {
    if (isAscii(text.back()))
        return text.back() <= ' ' ? 1 : 0; // Also the zeros of padding, and DOS's end of file.
    return wideBlank([text](std::string_view blank) { return text.ends_with(blank); });
}

} // namespace

bool isAmong(std::string_view word, std::string_view words) {
    while (!words.empty())
        if (takeUntil(words, " ") == word)
            return true;
    return false;
}

std::optional<char32_t> takeCodePoint(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const u8*>(text.data());
    std::size_t length = 0;
    UChar32 codePoint = 0;
    U8_NEXT(bytes, length, text.size(), codePoint); // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro
    text.remove_prefix(length);
    return codePoint < 0 ? std::nullopt : std::optional(static_cast<char32_t>(codePoint));
}

void appendCodePoint(std::string& text, char32_t codePoint) {
    std::array<u8, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, codePoint);
    text.append(reinterpret_cast<const char*>(bytes.data()), length);
}

std::size_t countHan(std::string_view text) {
    std::size_t count = 0;
    while (!text.empty())
        count += isHan(takeCodePoint(text).value_or(0)) ? 1 : 0;
    return count;
}

bool hasHan(std::string_view text) {
    while (!text.empty())
        if (isHan(takeCodePoint(text).value_or(0)))
            return true;
    return false;
}

bool isValidUtf8(std::string_view text) {
    return simdjson::validate_utf8(text.data(), text.size());
}

std::string_view trimmed(std::string_view text) {
    // Most lines and fields start and end with a letter, a digit or a Han character, whose first byte is E4 to E9.
    const auto isSolid = [](char c) { return isAscii(c) && c > ' '; };
    const auto startsHan = [](char c) { return static_cast<u8>(c) >= 0xE4 && static_cast<u8>(c) <= 0xE9; };
    if (text.size() >= 3 && (startsHan(text[0]) || isSolid(text[0])) &&
        (isSolid(text.back()) || startsHan(text[text.size() - 3])))
        return text;

    for (std::size_t blank = 1; blank > 0 && !text.empty(); text.remove_prefix(blank))
        blank = leadingBlank(text);
    for (std::size_t blank = 1; blank > 0 && !text.empty(); text.remove_suffix(blank))
        blank = trailingBlank(text);
    return text;
}

std::string asciiLowercase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z')
            c += 'a' - 'A';
    return lower;
}

QString clockTime(u64 milliseconds) {
    return QString::asprintf("%02llu:%02llu:%02llu.%03llu", milliseconds / 3'600'000, milliseconds / 60'000 % 60,
                             milliseconds / 1000 % 60, milliseconds % 1000);
}

std::string replaced(std::string_view text, std::string_view what, std::string_view with) {
    std::string result;
    while (contains(text, what))
        result.append(takeUntil(text, what)).append(with);
    return result.append(text);
}

} // namespace hansift::strings
