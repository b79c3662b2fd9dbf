#pragma once

#include "core/text.h"

namespace hansift {

/// An occurrence of an entry that starts and ends on unit edges.
struct Candidate {
    u32 start = 0;
    u32 end = 0;
    EntryId entry = EntryId::None;
    // Only forEachCandidateAt() tells these.
    u32 cost = 0;
    u32 characters = 0;
};

/// The entry that is spelled [start, end), if there is one.
template <class Text>
HANSIFT_SHARED EntryId lookUp(const Text& text, u32 start, u32 end) {
    Character last = text.at(start);
    Node node = text.trie().firstStep(last.symbol);
    while (last.end < end) {
        last = text.at(last.end);
        if (!text.trie().step(node, last.symbol))
            return EntryId::None;
    }
    return node.entry;
}

/// The Finder (see choose.h) that walks the trie from one start after another. It needs no memory, so it serves a GPU
/// thread, and a CPU core on a stretch too long for a batch.
template <class Text>
class Walker {
public:
    HANSIFT_SHARED Walker(const Text& text, u32 begin, u32 end) : m_text(text), m_begin(begin), m_end(end) {}

    HANSIFT_SHARED const Text& text() const { return m_text; }
    HANSIFT_SHARED u32 begin() const { return m_begin; }
    HANSIFT_SHARED u32 end() const { return m_end; }

    template <class Visit>
    HANSIFT_SHARED void forEachCandidateAt(u32 start, Visit&& visit) const {
        Character last = m_text.at(start);
        Node node = m_text.trie().firstStep(last.symbol);
        u32 characters = 0;
        do {
            ++characters;
            if (node.entry != EntryId::None && endsUnit(m_text, last))
                visit(Candidate{start, last.end, node.entry, node.cost, characters});
        } while (!node.isLeaf() && m_text.trie().step(node, (last = m_text.at(last.end)).symbol));
    }

    template <class Visit>
    HANSIFT_SHARED void forEachCandidate(Visit&& visit) const {
        sweep<false>(visit);
    }

    template <class Visit>
    HANSIFT_SHARED void forEachLongest(Visit&& visit) const {
        sweep<true>(visit);
    }

    template <class Visit>
    HANSIFT_SHARED void forEachRun(Visit&& visit) const {
        for (u32 start = m_begin; start < m_end;) {
            Character next = m_text.at(start);
            if (!next.symbol.has(WhiteSpace)) {
                Node node = m_text.trie().firstStep(next.symbol);
                bool isPrefix = true;
                u32 end = next.end;
                for (; !(next = m_text.at(end)).symbol.has(WhiteSpace); end = next.end)
                    isPrefix = isPrefix && m_text.trie().step(node, next.symbol);
                visit(Candidate{start, end, isPrefix ? node.entry : EntryId::None});
            }
            start = next.end;
        }
    }

private:
    /// All walks in one loop, a step at a time. In a loop for each, the threads of a GPU would wait for the longest
    /// walk among them at every word.
    template <bool onlyLongest, class Visit>
    HANSIFT_SHARED void sweep(Visit& visit) const {
        const Trie& trie = m_text.trie();
        Candidate found{.start = m_begin};
        Character last = m_text.at(m_begin);
        Node node = trie.firstStep(last.symbol);
        // Where the next walk starts, its first character, and whether that is a unit edge.
        u32 restart = m_begin;
        Character first = last;
        bool mayStart = true;
        while (found.start < m_end) {
            const Character next = m_text.at(last.end);
            const bool isEdge = endsUnit(m_text, last);
            const bool isCandidate = node.entry != EntryId::None && isEdge;
            if (isCandidate) {
                found = {found.start, last.end, node.entry};
                if (!onlyLongest)
                    visit(found);
            }
            if (restart == found.start || (onlyLongest && isCandidate)) {
                restart = last.end;
                first = next;
                mayStart = isEdge;
            }
            last = next;
            if (!trie.step(node, next.symbol)) {
                if (onlyLongest && found.entry != EntryId::None)
                    visit(found);
                found = {.start = restart};
                last = first;
                node = trie.firstStep(mayStart ? first.symbol : Symbol{});
            }
        }
    }

    const Text& m_text;
    u32 m_begin;
    u32 m_end;
};

} // namespace hansift
