#include "app/text/files.h"
#include "app/text/formats/documents.h"
#include "app/text/strings.h"

#include <libxml/HTMLparser.h>

#include <array>

namespace hansift::formats {
namespace {

using namespace strings;

constexpr auto blocks = std::to_array<std::string_view>(
    {"address", "article",  "aside", "blockquote", "br",         "button", "caption", "center",  "dd",
     "details", "div",      "dl",    "dt",         "figcaption", "figure", "footer",  "form",    "h1",
     "h2",      "h3",       "h4",    "h5",         "h6",         "header", "hr",      "legend",  "li",
     "main",    "nav",      "ol",    "option",     "p",          "pre",    "section", "summary", "table",
     "td",      "textarea", "th",    "tr",         "ul"});
constexpr auto hidden = std::to_array<std::string_view>({"rp", "rt", "rtc", "script", "style", "template", "title"});
static_assert(std::ranges::is_sorted(blocks) && std::ranges::is_sorted(hidden));

/// Of elements, attributes and entities. libxml2's table of them stops growing.
constexpr int maxNames = 100'000;

/// libxml2 takes a page with one malformed byte for Latin-1, so those pass through it as this noncharacter.
constexpr std::string_view malformedMark = "\uFDD0";

std::string markMalformed(std::string_view html) {
    std::string marked;
    while (!html.empty())
        appendCodePoint(marked, takeCodePoint(html).value_or(U'\uFDD0'));
    return marked;
}

/// Lays out the parser's events as lines.
class Page {
public:
    void open(std::string_view element) {
        ++m_depth;
        if (m_hiddenAt == 0 && std::ranges::binary_search(hidden, element))
            m_hiddenAt = m_depth;
        m_preformatted += element == "pre" ? 1 : 0;
        breakAt(element);
    }

    void close(std::string_view element) {
        breakAt(element);
        m_preformatted -= element == "pre" ? 1 : 0;
        if (m_hiddenAt == m_depth)
            m_hiddenAt = 0;
        --m_depth;
    }

    void write(std::string_view characters) {
        if (m_hiddenAt > 0)
            return;
        if (m_preformatted > 0) {
            m_text += characters;
            return;
        }
        for (const char c : characters) {
            if (isBlank(c)) {
                m_gap = std::max(m_gap, c == '\n' || c == '\r' ? Gap::Wrap : Gap::Space);
                continue;
            }
            // As in CSS, a line that is wrapped between Chinese characters goes on without a space.
            if (m_gap != Gap::None && !atLineStart() && (m_gap == Gap::Space || isAscii(c) || isAscii(m_text.back())))
                m_text += ' ';
            m_gap = Gap::None;
            m_text += c;
        }
    }

    bool isTooDeep() const { return m_depth > maxNesting; }

    std::string finish() && {
        breakAt("p");
        return std::move(m_text);
    }

private:
    enum class Gap { None, Space, Wrap };

    bool atLineStart() const { return m_text.empty() || m_text.back() == '\n'; }

    void breakAt(std::string_view element) {
        if (m_hiddenAt == 0 && !atLineStart() && std::ranges::binary_search(blocks, element))
            m_text += '\n';
    }

    std::string m_text;
    Gap m_gap = Gap::None;
    std::size_t m_depth = 0;
    std::size_t m_hiddenAt = 0;
    int m_preformatted = 0;
};

Page& pageOf(void* parser) {
    return *static_cast<Page*>(static_cast<htmlParserCtxtPtr>(parser)->_private);
}

htmlSAXHandler pageEvents() {
    xmlInitParser();
    htmlSAXHandler events{};
    events.startElement = [](void* parser, const xmlChar* name, const xmlChar**) {
        pageOf(parser).open(reinterpret_cast<const char*>(name));
        if (pageOf(parser).isTooDeep())
            xmlStopParser(static_cast<htmlParserCtxtPtr>(parser));
    };
    events.endElement = [](void* parser, const xmlChar* name) {
        if (!pageOf(parser).isTooDeep())
            pageOf(parser).close(reinterpret_cast<const char*>(name));
    };
    events.characters = [](void* parser, const xmlChar* characters, int length) {
        pageOf(parser).write({reinterpret_cast<const char*>(characters), static_cast<std::size_t>(length)});
    };
    events.ignorableWhitespace = events.characters;
    return events;
}

/// Hands the parser a few kilobytes at a time. That is the only chance to stop it inside a tag.
struct Supply {
    const htmlParserCtxt& parser;
    std::string_view rest;

    /// `maxatts` is the room for the names and values of one element, which grows by doubling.
    bool isPastLimits() const {
        return std::cmp_greater(parser.maxatts, 4 * maxAttributes) || xmlDictSize(parser.dict) > maxNames;
    }

    static int read(void* context, char* into, int size) {
        Supply& supply = *static_cast<Supply*>(context);
        const std::size_t count = supply.isPastLimits() ? 0 : supply.rest.copy(into, static_cast<std::size_t>(size));
        supply.rest.remove_prefix(count);
        return static_cast<int>(count);
    }
};

std::string parse(std::string_view html) {
    static const htmlSAXHandler events = pageEvents();
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(htmlNewParserCtxt(), htmlFreeParserCtxt);
    if (!parser)
        throw std::bad_alloc();
    Page page;
    *parser->sax = events;
    parser->_private = &page;
    Supply supply{*parser, html};
    xmlFreeDoc(htmlCtxtReadIO(parser.get(), Supply::read, nullptr, &supply, nullptr, "UTF-8",
                              HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                                  HTML_PARSE_IGNORE_ENC | int{XML_PARSE_HUGE}));
    if (page.isTooDeep() || supply.isPastLimits())
        throw tooIntricate();
    return std::move(page).finish();
}

/// A zero would end the page.
std::string parseWithoutZeros(std::string_view html) {
    constexpr std::string_view zero("\0", 1);
    return contains(html, zero) ? parse(replaced(html, zero, {})) : parse(html);
}

} // namespace

std::string htmlText(std::string_view html) {
    if (isValidUtf8(html))
        return parseWithoutZeros(html);
    return replaced(parseWithoutZeros(markMalformed(html)), malformedMark, {&malformedByte, 1});
}

bool looksLikeHtml(std::string_view head) {
    const std::string start = asciiLowercase(trimmed(head.substr(0, 512)));
    return start.starts_with("<!doctype html") || start.starts_with("<html") ||
           (start.starts_with("<?xml") && contains(start, "<html"));
}

} // namespace hansift::formats
