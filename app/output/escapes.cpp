#include "app/output/escapes.h"

#include <QCoreApplication>

#include <algorithm>
#include <charconv>

namespace hansift {

Escapes& Escapes::with(char character, std::string replacement) {
    m_isEscaped[static_cast<u8>(character)] = true;
    m_replacements[static_cast<u8>(character)] = std::move(replacement);
    return *this;
}

bool Escapes::applyTo(std::string_view text) const {
    bool any = false;
    for (const char byte : text)
        any |= m_isEscaped[static_cast<u8>(byte)];
    return any;
}

void Escapes::append(std::string_view text, std::string& to) const {
    if (!applyTo(text)) {
        to += text;
        return;
    }
    for (const char byte : text) {
        if (m_isEscaped[static_cast<u8>(byte)])
            to += m_replacements[static_cast<u8>(byte)];
        else
            to += byte;
    }
}

const Escapes& Escapes::html() {
    static const Escapes escapes = Escapes().with('&', "&amp;").with('<', "&lt;").with('>', "&gt;").with('"', "&quot;");
    return escapes;
}

const Escapes& Escapes::backslashes() {
    static const Escapes escapes = Escapes().with('\t', "\\t").with('\n', "\\n").with('\r', "\\r").with('\\', "\\\\");
    return escapes;
}

void appendValue(const Cell& cell, std::string& to) {
    if (const auto* truth = std::get_if<bool>(&cell)) {
        to += *truth ? "true" : "false";
        return;
    }
    std::array<char, 32> digits;
    char* const end = digits.data() + digits.size();
    const auto* count = std::get_if<u64>(&cell);
    const auto result = count
                            ? std::to_chars(digits.data(), end, *count)
                            : std::to_chars(digits.data(), end, std::get<double>(cell), std::chars_format::general, 15);
    const std::string_view number(digits.data(), result.ptr);
    to += number;
    if (!count && number.find_first_of(".e") == std::string_view::npos)
        to += ".0";
}

std::string htmlPageStart(std::string_view title, std::string_view extraStyle) {
    std::string page = R"(<!DOCTYPE html>
<html lang="zh">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>)";
    Escapes::html().append(title, page);
    page += R"(</title>
<style>
body { font-family: system-ui, "Microsoft YaHei", sans-serif; color: #1d2430; margin: 2em auto; padding: 0 1em; max-width: 60em }
table { border-collapse: collapse }
th, td { padding: .3em .8em; border-bottom: 1px solid #d8dde5; text-align: left; vertical-align: top; white-space: pre-wrap }
aside { order: -2; background: #fdeccb; border-left: 4px solid #e69f00; margin: 1em 0; padding: 0 1em }
aside h2 { font-size: 1.1em; margin: 1em 0 .5em }
)";
    return page.append(extraStyle).append("</style>\n</head>\n<body>\n");
}

std::string htmlPageEnd(const QStringList& unread) {
    std::string page;
    if (!unread.empty()) {
        page = "<aside>\n<h2>";
        Escapes::html().append(QCoreApplication::translate("Html", "Not read, or only in part").toStdString(), page);
        page += "</h2>\n<ul>\n";
        for (const QString& message : unread) {
            Escapes::html().append(message.toStdString(), page += "<li>");
            page += "</li>\n";
        }
        page += "</ul>\n</aside>\n";
    }
    return page + "</body>\n</html>\n";
}

} // namespace hansift
