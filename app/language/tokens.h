#pragma once

#include "app/engine/pass.h"
#include "core/host_text.h"

namespace hansift {

/// A match, or a part of what lies between matches.
struct Token {
    enum class Kind { Match, Unmatched, Punctuation, WhiteSpace };

    Kind kind;
    std::string_view text;
    EntryId entry = EntryId::None;
};

/// Of a piece that is no match, by its first character. An invisible one is passed over as white space is.
inline Token::Kind kindOf(Symbol first) {
    if (first.has(WhiteSpace | Invisible))
        return Token::Kind::WhiteSpace;
    return first.has(Punctuation) ? Token::Kind::Punctuation : Token::Kind::Unmatched;
}

/// The piece that starts at `start` of `gap`, a text without matches. Adjacent letters and digits stay together, as do
/// a number and a grapheme cluster. White space comes a character at a time, but for a CRLF.
Token tokenAt(const Trie& trie, std::string_view gap, u32 start);

/// Visits the pieces of [start, end) in `content`, where there is no match.
template <class Visit>
void forEachTokenBetween(const Trie& trie, std::string_view content, u32 start, u32 end, Visit&& visit) {
    const HostText text(trie, content);
    while (start < end) {
        const Character first = text.at(start);
        const bool standsAlone = first.end == end || (!first.symbol.has(Letter | Digit | WhiteSpace | Clustering) &&
                                                      !text.at(first.end).symbol.has(Clustering));
        const Token token = standsAlone ? Token{kindOf(first.symbol), {&content[start], first.end - start}}
                                        : tokenAt(trie, content.substr(0, end), start);
        start += static_cast<u32>(token.text.size());
        visit(token);
    }
}

/// Visits the pieces of a passage in order. Its pass must need whole pieces.
template <class Visit>
void forEachToken(const Passage& passage, const Trie& trie, Visit&& visit) {
    u32 covered = 0;
    for (const Span& match : passage.matches) {
        if (covered < match.start)
            forEachTokenBetween(trie, passage.content, covered, match.start, visit);
        visit(Token{Token::Kind::Match, passage.textOf(match), match.entry});
        covered = std::max(covered, match.end());
    }
    forEachTokenBetween(trie, passage.content, covered, static_cast<u32>(passage.content.size()), visit);
}

inline bool isLineEnd(const Token& token) {
    return token.text.front() == '\n' || token.text.front() == '\r';
}

} // namespace hansift
