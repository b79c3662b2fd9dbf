#include "app/documents/text_builder.h"

#include "app/base/strings.h"

namespace hansift {

void TextBuilder::startPart(const QString& name, std::string_view bytes) {
    m_partName = name;
    m_part = bytes;
}

void TextBuilder::endLine() {
    throwIfStopped(m_stop);
    m_result.text += '\n';
}

void TextBuilder::anchor(AnchorKind kind, std::size_t offset, u64 value, QString label) {
    const std::string_view passed = text().substr(m_lastAnchorOffset, offset - m_lastAnchorOffset);
    const std::size_t lineStart = passed.find_last_of("\r\n") + 1;
    for (strings::Lines lines(passed.substr(0, lineStart)); lines.next(); m_lastAnchorColumn = 1)
        ++m_lastAnchorLine;
    m_lastAnchorColumn += strings::countCodePoints(passed.substr(lineStart));
    m_lastAnchorOffset = offset;
    m_result.info.anchors.add(kind, {m_lastAnchorLine, value, std::move(label), m_lastAnchorColumn});
}

void TextBuilder::erase(const std::vector<TextRange>& lines) {
    if (lines.empty())
        return;
    const std::string whole = std::exchange(m_result.text, {});
    const SourceMap wholeMap = std::exchange(m_result.sourceMap, {});
    auto stretch = wholeMap.stretches().begin();
    const auto keep = [&](u64 start, u64 end) {
        const u64 shift = start - m_result.text.size();
        for (; stretch != wholeMap.stretches().end() && stretch->text.start < end; ++stretch)
            if (stretch->text.start >= start)
                m_result.sourceMap.add({{stretch->text.start - shift, stretch->text.end - shift}, stretch->source});
        m_result.text.append(whole, start, end - start);
    };
    u64 start = 0;
    for (const TextRange& line : lines)
        keep(std::exchange(start, line.end), line.start);
    keep(start, whole.size());
}

/// Walks through the text and its source side by side. Where they differ in any other way than by a reference or by
/// the kind of a blank, the rest gets no source.
void TextBuilder::map(std::string_view text, std::string_view source) {
    const bool isVerbatim = text == source;
    const u64 end = m_result.text.size() + text.size();
    while (!text.empty() && !source.empty()) {
        const std::string_view textBefore = text;
        const std::string_view sourceBefore = source;
        strings::takeCodePoint(text);
        const std::string_view character = textBefore.substr(0, textBefore.size() - text.size());
        if (!isVerbatim && source.starts_with('&')) {
            strings::takeUntil(source, ";");
        } else if (!strings::takePrefix(source, character)) {
            if (!strings::isBlank(character[0]) || !strings::isBlank(source[0]))
                return;
            source.remove_prefix(source.starts_with("\r\n") ? 2 : 1);
            continue;
        }
        const auto start = static_cast<u64>(sourceBefore.data() - m_part.data());
        m_result.sourceMap.add({{end - textBefore.size(), end - text.size()},
                                {m_partName, start, start + sourceBefore.size() - source.size()}});
    }
}

} // namespace hansift
