#pragma once

// The modes. Every backend chooses its matches with this code; only the Finder that supplies the candidates differs.
//
// A Finder covers [begin(), end()) of its text(), from one cut point to another. In text order, it visits
// whichever of these its modes need:
//   forEachCandidate     every candidate, by start and then end
//   forEachCandidateAt   those of one start, which is a unit edge. It may add some that have a prohibitive cost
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
    u32 entry;
    u32 extent; ///< The piece's characters in the high half, and its positions in the low.

    /// Without a branch, which a CPU would mispredict on every other word.
    HANSIFT_SHARED void takeUnlessDearer(const Cover& other) {
        const auto excess = static_cast<i32>(cost - other.cost);
        const auto isKept = static_cast<u32>(excess >> 31);
        cost = other.cost + (excess & isKept);
        entry = other.entry ^ ((entry ^ other.entry) & isKept);
        extent = other.extent ^ ((extent ^ other.extent) & isKept);
    }
};

/// `covers` has room for one more than the finder has characters. It is indexed by the characters that remain.
template <class Finder, class Sink>
HANSIFT_SHARED void chooseCheapest(Finder& finder, Cover* covers, Sink& sink) {
    const auto& text = finder.text();
    const u32 unmatchedCost = text.trie().unmatchedCost;
    u32 remaining = 0;
    u32 costOfRest = covers[0].cost = 0;
    for (u32 end = finder.end(); end != finder.begin();) {
        const u32 start = text.previous(end);
        ++remaining;
        Cover best{costOfRest, indexOf(EntryId::None), 1U << 16 | (end - start)};
        if (isUnitEdge(text, start)) {
            best.cost += unmatchedCost;
            // Candidates come shortest first, so a tie goes to the longer piece, and to an entry over a unit.
            finder.forEachCandidateAt(start, [&](const Candidate& candidate) {
                const u32 rest = candidate.characters == 1 ? costOfRest : covers[remaining - candidate.characters].cost;
                best.takeUnlessDearer({rest + candidate.cost, indexOf(candidate.entry),
                                       candidate.characters << 16 | (candidate.end - start)});
            });
        }
        covers[remaining] = best;
        costOfRest = best.cost;
        end = start;
    }
    for (u32 start = finder.begin(); remaining != 0;) {
        const Cover cover = covers[remaining];
        const Span span{start, static_cast<u16>(cover.extent), Via::Word, EntryId{cover.entry}};
        sink(span, span.entry != EntryId::None);
        start += span.length;
        remaining -= cover.extent >> 16;
    }
}

/// For a Finder that serves all modes. Only Mode::Segment uses `covers`.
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
