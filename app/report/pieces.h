#pragma once

#include "app/job/pass.h"
#include "core/host_text.h"

namespace hansift {

/// A match, or a part of what lies between matches.
struct Piece {
    enum class Kind { Match, Unmatched, Punctuation, WhiteSpace };

    Kind kind;
    std::string_view text;
    EntryId entry = EntryId::None;
};

/// Of a piece that is no match, by its first character. An invisible one is passed over as white space is.
inline Piece::Kind kindOf(Symbol first) {
    if (first.has(WhiteSpace | Invisible))
        return Piece::Kind::WhiteSpace;
    return first.has(Punctuation) ? Piece::Kind::Punctuation : Piece::Kind::Unmatched;
}

/// The piece that starts at `start` of `gap`, a text without matches. Adjacent letters and digits stay together, as do
/// a number and a grapheme cluster. White space comes a character at a time, but for a CRLF.
Piece pieceAt(const Trie& trie, std::string_view gap, u32 start);

/// Visits the pieces of [start, end) in `content`, where there is no match.
template <class Visit>
void forEachPieceInGap(const Trie& trie, std::string_view content, u32 start, u32 end, Visit&& visit) {
    const HostText text(trie, content);
    while (start < end) {
        const Character first = text.at(start);
        const bool standsAlone = first.end == end || (!first.symbol.has(Letter | Digit | WhiteSpace | Clustering) &&
                                                      !text.at(first.end).symbol.has(Clustering));
        const Piece piece = standsAlone ? Piece{kindOf(first.symbol), {&content[start], first.end - start}}
                                        : pieceAt(trie, content.substr(0, end), start);
        start += static_cast<u32>(piece.text.size());
        visit(piece);
    }
}

/// Visits the pieces of a passage in order. Its pass must need whole pieces.
template <class Visit>
void forEachPiece(const Passage& passage, const Trie& trie, Visit&& visit) {
    u32 covered = 0;
    for (const Span& match : passage.matches) {
        if (covered < match.start)
            forEachPieceInGap(trie, passage.content, covered, match.start, visit);
        visit(Piece{Piece::Kind::Match, passage.textOf(match), match.entry});
        covered = std::max(covered, match.end());
    }
    forEachPieceInGap(trie, passage.content, covered, static_cast<u32>(passage.content.size()), visit);
}

inline bool isLineEnd(const Piece& piece) {
    return piece.text.front() == '\n' || piece.text.front() == '\r';
}

} // namespace hansift
