#pragma once

#include "core/flat_array.h"
#include "core/types.h"

#include <cstring>
#include <optional>
#include <string_view>

namespace hansift {

/// What one line of a dictionary says of one word. All text is valid UTF-8.
struct Row {
    std::string_view spelling;
    std::optional<u64> frequency;
    std::string_view pinyin; ///< With tone marks, and a space between syllables.
    std::string_view gloss;  ///< With "; " between senses.
    std::string_view category;
    u32 line = 0;
    std::optional<double> weight; ///< What `score` sums. It never steers matching.
    std::string_view replacement; ///< What should stand in the word's place.
};

/// The rows of one dictionary, in its order. Flat, so that it can be mapped from a file, and cheap to copy.
class WordList {
public:
    /// Neither a spelling nor a replacement may be longer.
    static constexpr std::size_t maxWordBytes = (1 << 15) - 1;

    /// A row's five texts follow each other in the pool, and after them its weight. Few lists have weights, so they
    /// take no room here.
    struct Record {
        u64 frequency;
        u32 textStart;
        u32 line;
        u32 pinyinBytes;
        u32 glossBytes;
        u32 categoryBytes;
        u16 spellingBytes : 15;
        u16 hasWeight : 1;
        u16 replacementBytes;
    };

    class Builder {
    public:
        void reserve(std::size_t rows, std::size_t textBytes);
        void add(const Row& row);
        void setFrequency(std::size_t index, u64 frequency) { m_records[index].frequency = frequency; }
        /// Takes out the rows with these indexes, which ascend.
        void remove(std::span<const u32> indexes);
        std::size_t size() const { return m_records.size(); }
        /// Valid until the next add().
        Row operator[](std::size_t index) const { return unpack(m_records[index], m_pool.data()); }
        WordList finish() &&;

    private:
        std::vector<Record> m_records;
        std::vector<char> m_pool;
    };

    WordList() = default;
    WordList(FlatArray<Record> records, FlatArray<char> pool)
        : m_records(std::move(records)), m_pool(std::move(pool)) {}

    std::size_t size() const { return m_records.size(); }
    [[gnu::always_inline]] Row operator[](std::size_t index) const { return unpack(m_records[index], m_pool.data()); }

    bool hasWeights() const;
    bool hasReplacements() const;

    const FlatArray<Record>& records() const { return m_records; }
    const FlatArray<char>& pool() const { return m_pool; }

private:
    static constexpr u64 noFrequency = ~u64{0};

    // Inlined, it costs only the fields that its caller uses.
    [[gnu::always_inline]] static Row unpack(const Record& record, const char* pool) {
        const char* next = pool + record.textStart;
        const auto take = [&next](u32 bytes) { return std::string_view((next += bytes) - bytes, bytes); };
        return {.spelling = take(record.spellingBytes),
                .frequency = record.frequency == noFrequency ? std::nullopt : std::optional(record.frequency),
                .pinyin = take(record.pinyinBytes),
                .gloss = take(record.glossBytes),
                .category = take(record.categoryBytes),
                .line = record.line,
                .weight = record.hasWeight ? std::optional(weightAt(next + record.replacementBytes)) : std::nullopt,
                .replacement = take(record.replacementBytes)};
    }

    static double weightAt(const char* bytes) {
        double weight = 0;
        std::memcpy(&weight, bytes, sizeof weight);
        return weight;
    }

    FlatArray<Record> m_records;
    FlatArray<char> m_pool;
};

} // namespace hansift
