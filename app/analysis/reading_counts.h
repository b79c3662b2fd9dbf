#pragma once

#include "app/base/per_thread.h"
#include "app/language/context.h"
#include "app/language/senses.h"

#include <unordered_map>

namespace hansift {

/// A word in one of its readings.
struct Usage {
    Sense sense;
    u64 count = 0;
    // Where it first came:
    TextId text{};
    Position position;
    std::string sentence;
};

/// Counts each reading of the words whose reading depends on their context.
class ReadingCounts {
public:
    /// Counts words of one passage, which must come in text order.
    class InPassage;

    /// See Senses for `readsAll`.
    explicit ReadingCounts(const Job& job, bool readsAll = false) : m_senses(job, readsAll) {}

    const Senses& senses() const { return m_senses; }
    /// Counts all matches of the passage. Any thread may call it.
    void add(const Passage& passage) const;
    /// Call it when the job has ended, and before the queries below.
    void finish();

    /// The commonest first. Empty if the word is read the same everywhere, or was not found.
    std::span<const Usage> of(EntryId entry, std::string_view unmatchedWord = {}) const;
    /// All the readings and meanings that an entry had, the commonest first.
    Sense summaryOf(EntryId entry, std::string_view spelling) const;

private:
    /// The entry, or else the character that no entry covers, followed by a Reading.
    using Key = std::u32string;

    static char32_t wordKey(EntryId entry, std::string_view word);

    Senses m_senses;
    PerThread<std::unordered_map<Key, Usage>> m_parts;
    std::unordered_map<char32_t, std::vector<Usage>> m_usages;
};

class ReadingCounts::InPassage {
public:
    InPassage(const ReadingCounts& counts, const Passage& passage)
        : m_senses(counts.m_senses), m_passage(passage), m_readings(m_senses, passage), m_positions(passage),
          m_usages(counts.m_parts.mine()) {}

    /// `entry` is EntryId::None for a piece that no entry covers. Returns the reading that it has here.
    Reading add(std::string_view word, EntryId entry);

private:
    const Senses& m_senses;
    const Passage& m_passage;
    Senses::InPassage m_readings;
    PositionFinder m_positions;
    std::unordered_map<Key, Usage>& m_usages;
};

} // namespace hansift
