#pragma once

// Functions on UTF-8 that work without converting it.

#include "core/types.h"

#include <QString>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace hansift::strings {

/// Stands for one malformed sequence of a source in another encoding.
constexpr char malformedByte = '\xFF';

constexpr bool isAscii(char c) {
    return static_cast<u8>(c) < 0x80;
}
constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isBlank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
/// Whether a character is an ideograph, a radical, 々 or 〇.
constexpr bool isHan(char32_t c) {
    return (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0x3400 && c <= 0x4DBF) || (c >= 0x2E80 && c <= 0x2FDF) ||
           (c >= 0xF900 && c <= 0xFAFF) || (c >= 0x20000 && c <= 0x3FFFF) || c == U'々' || c == U'〇';
}
constexpr bool isNumber(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}
constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
/// Whether `word` is one of the `words`, which have a space between them.
bool isAmong(std::string_view word, std::string_view words);

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Removes the first code point from a text that is not empty. A malformed sequence gives nothing.
std::optional<char32_t> takeCodePoint(std::string_view& text);
void appendCodePoint(std::string& text, char32_t codePoint);
u64 countCodePoints(std::string_view text);
std::size_t countHan(std::string_view text);
bool hasHan(std::string_view text);
bool isValidUtf8(std::string_view text);

/// Without the white space and invisible characters at either end.
std::string_view trimmed(std::string_view text);
std::string asciiLowercase(std::string_view text);
std::string replaced(std::string_view text, std::string_view what, std::string_view with);

/// As 01:02:03.456.
QString clockTime(u64 milliseconds);

/// Removes `prefix` if the text starts with it.
constexpr bool takePrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// Removes and returns what comes before the first `separator`, which is dropped; without one, the whole text.
constexpr std::string_view takeUntil(std::string_view& text, std::string_view separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + separator.size()));
    return taken;
}

/// Walks through the lines of a text. LF, CRLF and CR each end one.
class Lines {
public:
    explicit Lines(std::string_view text) : m_rest(text) {}

    std::optional<std::string_view> next() {
        if (m_rest.empty())
            return std::nullopt;
        const std::string_view line(m_rest.begin(),
                                    std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; }));
        m_rest.remove_prefix(line.size());
        takePrefix(m_rest, "\r");
        takePrefix(m_rest, "\n");
        ++m_number;
        return line;
    }

    /// The number of the line that next() gave last, counted from 1.
    u32 number() const { return m_number; }
    std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
    u32 m_number = 0;
};

} // namespace hansift::strings
