#pragma once

#include "app/base/failure.h"

#include <optional>
#include <string_view>

namespace hansift::formats {

/// The attributes of an element, which are valid only during the call that is given them.
class HtmlAttributes {
public:
    explicit HtmlAttributes(const unsigned char** namesAndValues) : m_namesAndValues(namesAndValues) {}

    std::optional<std::string_view> find(std::string_view name) const;

private:
    const unsigned char** m_namesAndValues;
};

/// Is told what a page holds, in order. Names are in lower case, and every element that opens is closed. The calls come
/// from C code, so they must not throw.
class HtmlHandler {
public:
    virtual ~HtmlHandler() = default;

    virtual void open(std::string_view element, const HtmlAttributes& attributes) = 0;
    virtual void close(std::string_view element) = 0;
    /// `source` is the view into the page that holds the same bytes, or the one reference that stands for them. It is
    /// empty if sources were not asked for, or if there is no such view.
    virtual void write(std::string_view characters, std::string_view source) = 0;
};

/// Parses a page of UTF-8, whose malformed sequences stay malformed. Throws Failure past a limit, and Cancelled.
void parseHtml(std::string_view html, HtmlHandler& handler, bool findsSources, const std::stop_token& stop);

} // namespace hansift::formats
