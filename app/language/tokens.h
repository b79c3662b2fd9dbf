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

/// Of a token that is no match, by its first character. An invisible one is passed over as white space is.
inline Token::Kind kindOf(Symbol first) {
    if (first.has(WhiteSpace | Invisible))
        return Token::Kind::WhiteSpace;
    return first.has(Punctuation) ? Token::Kind::Punctuation : Token::Kind::Unmatched;
}

/// The token that starts at `start` of `between`, which has no matches. Adjacent letters and digits stay together, as
/// do a number and a grapheme cluster. White space comes a character at a time, but for a CRLF.
Token tokenAt(const Trie& trie, std::string_view between, u32 start);

/// Visits the tokens of a passage in order. Every result that goes by the words of a text is made from this stream. The
/// passage's pass must need whole tokens. Matches that overlap are all visited.
template <class Visit>
void forEachToken(const Passage& passage, const Trie& trie, Visit&& visit) {
    const std::string_view content = passage.content;
    const HostText text(trie, content);
    u32 covered = 0;
    const auto visitUpTo = [&](u32 end) {
        while (covered < end) {
            const Character first = text.at(covered);
            const bool standsAlone = first.end == end || (!first.symbol.has(Letter | Digit | WhiteSpace | Clustering) &&
                                                          !text.at(first.end).symbol.has(Clustering));
            const Token token = standsAlone ? Token{kindOf(first.symbol), {&content[covered], first.end - covered}}
                                            : tokenAt(trie, content.substr(0, end), covered);
            covered += static_cast<u32>(token.text.size());
            visit(token);
        }
    };
    // One more round than there are matches takes the rest of the content, so that visitUpTo() is inlined.
    for (auto match = passage.matches.begin();; ++match) {
        const bool isEnd = match == passage.matches.end();
        visitUpTo(isEnd ? static_cast<u32>(content.size()) : match->start);
        if (isEnd)
            return;
        covered = std::max(covered, match->end());
        visit(Token{Token::Kind::Match, {&content[match->start], match->length}, match->entry});
    }
}

inline bool isLineEnd(const Token& token) {
    return token.text.front() == '\n' || token.text.front() == '\r';
}

} // namespace hansift
