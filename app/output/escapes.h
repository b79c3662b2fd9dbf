#pragma once

#include "app/output/table_writer.h"

#include <array>

namespace hansift {

/// What to write in place of the ASCII characters that mean something in a format.
class Escapes {
public:
    Escapes& with(char character, std::string replacement);

    bool applyTo(std::string_view text) const;
    void append(std::string_view text, std::string& to) const;

    static const Escapes& html();
    /// Tab, line ends and the backslash, as \t, \n, \r and \\.
    static const Escapes& backslashes();

private:
    std::array<bool, 256> m_isEscaped{};
    std::array<std::string, 128> m_replacements;
};

/// Appends a number or a truth value. `cell` must not hold text.
void appendValue(const Cell& cell, std::string& to);

/// The start of a self-contained page, up to and with its <body> tag.
std::string htmlPageStart(std::string_view title, std::string_view extraStyle = {});
/// The end of a page, with the messages about the texts that it lacks.
std::string htmlPageEnd(const QStringList& unread);

} // namespace hansift
