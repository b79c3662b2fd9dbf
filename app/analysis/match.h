#pragma once

#include "app/engine/location.h"
#include "app/language/context.h"
#include "app/language/sense_resolver.h"

namespace hansift {

/// A match, with all that a table can say of it. It points into its passage, or into the Concordance that keeps it.
struct Match {
    Position start;
    const TextInfo* info;
    Reading reading;
    const char* context; ///< The text before the match, the match, and the text after it.
    u16 leftBytes;
    u16 bytes;
    u16 rightBytes;
    Via via;
    TextId text;
    EntryId entry;

    std::string_view left() const { return {context, leftBytes}; }
    std::string_view word() const { return {context + leftBytes, bytes}; }
    std::string_view right() const { return {context + leftBytes + bytes, rightBytes}; }
    Location location() const { return {text, {start.codePoint, start.codePoint + countCodePoints(word())}}; }
};

/// Describes the matches of one passage, which must be given in text order. Its pass must need positions.
class MatchDescriber {
public:
    /// `context` is the number of characters to take on either side.
    MatchDescriber(const Passage& passage, const SenseResolver& senses, u32 context)
        : m_passage(passage), m_readings(senses, passage), m_positions(passage), m_context(context) {}

    /// Valid until the next call.
    Match describe(const Span& span) {
        const std::string_view word = m_passage.textOf(span);
        const std::string_view left = m_context == 0 ? word.substr(0, 0) : leftContext(m_passage, word, m_context);
        const std::size_t rightBytes = m_context == 0 ? 0 : rightContext(m_passage, word, m_context).size();
        return {m_positions.of(word),
                m_passage.info.get(),
                m_readings.readingOf(word, span.entry),
                left.data(),
                static_cast<u16>(left.size()),
                span.length,
                static_cast<u16>(rightBytes),
                span.via,
                m_passage.text,
                span.entry};
    }

private:
    const Passage& m_passage;
    SenseResolver::InPassage m_readings;
    PositionFinder m_positions;
    u32 m_context;
};

} // namespace hansift
