#pragma once

// The modes. Every backend chooses its matches with this code; only the Finder that supplies the candidates differs.
//
// A Finder covers [begin(), end()) of its text(), from one cut point to another. In text order, it visits:
//   forEachCandidate     every candidate, by start and then end
//   forEachCandidateAt   those of one start, which is a unit edge
//   forEachLongest       the longest of each start. It may pass over those that chooseLongest() would drop
//   forEachRun           each run between white space, with its entry or EntryId::None. It may pass over a single
//                        character that is no entry
//
// A Sink is called as sink(span, isMatch). Passing the verdict along lets a CPU core do without a branch.

#include "core/walker.h"

namespace hansift {

HANSIFT_SHARED Span spanOf(const Candidate& candidate, Via via = Via::Word) {
    return {candidate.start, static_cast<u16>(candidate.end - candidate.start), via, candidate.entry};
}

template <class Finder, class Sink>
HANSIFT_SHARED void chooseAll(Finder& finder, Sink& sink) {
    finder.forEachCandidate([&sink](const Candidate& candidate) { sink(spanOf(candidate), true); });
}

template <class Finder, class Sink>
HANSIFT_SHARED void chooseLongest(Finder& finder, Sink& sink) {
    u32 free = finder.begin();
    finder.forEachLongest([&](const Candidate& candidate) {
        const bool isFree = candidate.start >= free;
        sink(spanOf(candidate), isFree);
        free = isFree ? candidate.end : free;
    });
}

/// A part of a run that is no entry: the part as a whole, or else each of its units.
template <class Text, class Sink>
HANSIFT_SHARED void chooseInPart(const Text& text, u32 start, u32 end, Sink& sink) {
    if (start == end)
        return;
    if (const EntryId entry = lookUp(text, start, end); entry != EntryId::None)
        return sink(spanOf({start, end, entry}), true);
    while (start < end) {
        const u32 next = unitEnd(text, text.at(start));
        const EntryId entry = lookUp(text, start, next);
        sink(spanOf({start, next, entry}, Via::Character), entry != EntryId::None);
        start = next;
    }
}

template <class Finder, class Sink>
HANSIFT_SHARED void chooseWords(Finder& finder, Sink& sink) {
    finder.forEachRun([&](const Candidate& run) {
        if (run.entry != EntryId::None)
            return sink(spanOf(run), true);
        u32 part = run.start;
        for (u32 unit = run.start; unit < run.end;) {
            const Character first = finder.text().at(unit);
            if (first.symbol.has(Punctuation)) {
                chooseInPart(finder.text(), part, unit, sink);
                part = first.end;
            }
            unit = unitEnd(finder.text(), first);
        }
        chooseInPart(finder.text(), part, run.end, sink);
    });
}

/// The cheapest cover from one character to the end of the text, and its first piece.
struct Cover {
    u32 cost; ///< Wraps around. The costs that are compared are never far apart, so their difference is right.
    EntryId entry;
    u16 characters;
    u16 length;
};

/// `covers` has room for one more than the finder has characters. It is indexed by the characters that remain.
template <class Finder, class Sink>
HANSIFT_SHARED void chooseCheapest(Finder& finder, Cover* covers, Sink& sink) {
    const auto& text = finder.text();
    u32 remaining = 0;
    covers[0].cost = 0;
    for (u32 end = finder.end(); end != finder.begin();) {
        const u32 start = text.previous(end);
        Cover best{covers[remaining++].cost, EntryId::None, 1, static_cast<u16>(end - start)};
        if (isUnitEdge(text, start)) {
            best.cost += text.trie().unmatchedCost;
            finder.forEachCandidateAt(start, [&](const Candidate& candidate) {
                const Cover cover{covers[remaining - candidate.characters].cost + candidate.cost, candidate.entry,
                                  static_cast<u16>(candidate.characters), static_cast<u16>(candidate.end - start)};
                // Candidates come shortest first, so a tie goes to the longer piece, and to an entry over a unit.
                best = static_cast<i32>(cover.cost - best.cost) <= 0 ? cover : best;
            });
        }
        covers[remaining] = best;
        end = start;
    }
    for (u32 start = finder.begin(); remaining != 0;) {
        const Cover cover = covers[remaining];
        sink(Span{start, cover.length, Via::Word, cover.entry}, cover.entry != EntryId::None);
        start += cover.length;
        remaining -= cover.characters;
    }
}

/// Only Mode::Segment uses `covers`.
template <class Finder, class Sink>
HANSIFT_SHARED void choose(Mode mode, Finder& finder, Cover* covers, Sink& sink) {
    switch (mode) {
    case Mode::Words:
        return chooseWords(finder, sink);
    case Mode::Longest:
        return chooseLongest(finder, sink);
    case Mode::Segment:
        return chooseCheapest(finder, covers, sink);
    case Mode::All:
        return chooseAll(finder, sink);
    }
}

} // namespace hansift
