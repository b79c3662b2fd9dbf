#include "pdf/paragraphs.h"

#include "pdf/protocol.h"
#include "pdf/wraps.h"

namespace hansift::pdf {
namespace {

void appendUtf8(std::string& text, char32_t c) {
    const int tail = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    text += static_cast<char>(tail == 0 ? c : (0xFF80U >> tail) | (c >> (6 * tail)));
    for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80 | ((c >> shift) & 0x3F));
}

bool isLowercase(char32_t c) {
    return c >= U'a' && c <= U'z';
}

/// Restores what the wrapping did to Latin text: it took the place of a space, or it added a hyphen.
void mendWrap(std::string& text, std::u32string_view before, std::u32string_view after) {
    if (before.size() >= 2 && before.back() == U'-') {
        if (isLowercase(before[before.size() - 2]) && isLowercase(after.front()))
            text.pop_back();
    } else if (!isWide(before.back()) && !isWide(after.front())) {
        text += ' ';
    }
}

} // namespace

std::string paragraphsOf(std::span<const Page> pages) {
    const std::vector<LinkedLine> lines = linkWraps(pages);
    std::string text;
    u32 page = 0;
    for (const LinkedLine& first : lines) {
        if (first.isContinuation)
            continue;
        for (const LinkedLine* at = &first; at; at = at->continuation) {
            if (at->page != page)
                text += pageMark + std::to_string(page = at->page) + pageMark;
            for (const char32_t character : at->line->text)
                appendUtf8(text, character);
            if (at->continuation)
                mendWrap(text, at->line->text, at->continuation->line->text);
        }
        text += '\n';
    }
    return text;
}

} // namespace hansift::pdf
