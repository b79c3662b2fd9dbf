#pragma once

#include "core/text.h"

namespace hansift {

/// An occurrence of an entry that starts and ends on unit edges.
struct Candidate {
    u32 start = 0;
    u32 end = 0;
    EntryId entry = EntryId::None;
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
        walk(start, m_text.at(start), visit);
    }

    template <class Visit>
    HANSIFT_SHARED void forEachCandidate(Visit&& visit) const {
        for (u32 start = m_begin; start < m_end;) {
            const Character first = m_text.at(start);
            walk(start, first, visit);
            start = unitEnd(m_text, first);
        }
    }

    template <class Visit>
    HANSIFT_SHARED void forEachLongest(Visit&& visit) const {
        for (u32 start = m_begin; start < m_end;) {
            const Character first = m_text.at(start);
            Candidate longest;
            walk(start, first, [&longest](const Candidate& candidate) { longest = candidate; });
            start = longest.entry != EntryId::None ? visit(longest) : unitEnd(m_text, first);
        }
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
    template <class Visit>
    HANSIFT_SHARED void walk(u32 start, Character last, Visit&& visit) const {
        Node node = m_text.trie().firstStep(last.symbol);
        for (u32 characters = 1;; ++characters) {
            if (node.entry != EntryId::None && endsUnit(m_text, last))
                visit(Candidate{start, last.end, node.entry, node.cost, characters});
            if (node.isLeaf())
                return;
            last = m_text.at(last.end);
            if (!m_text.trie().step(node, last.symbol))
                return;
        }
    }

    const Text& m_text;
    u32 m_begin;
    u32 m_end;
};

} // namespace hansift
