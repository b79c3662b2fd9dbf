#include "app/report/count_table.h"

#include <algorithm>

namespace hansift {

CountTable::CountTable(const Job& job, const CountLayout& layout, Format format, Destination& destination)
    : m_job(job), m_layout(layout),
      m_categories(layout.byCategory ? std::make_optional<Categories>(*job.lexicon) : std::nullopt),
      m_writer(makeTableWriter(format, fields(), destination)) {}

u32 CountTable::keyCount() const {
    return m_categories ? static_cast<u32>(m_categories->names().size()) : m_job.lexicon->entryCount();
}

std::string_view CountTable::nameOf(u32 key) const {
    return m_categories ? m_categories->names()[key] : m_job.lexicon->spelling(EntryId{key});
}

Fields CountTable::fields() const {
    if (m_layout.matrix) {
        Fields fields{"file", "length"};
        for (u32 key = 0; key < keyCount(); ++key) {
            // JSON would let a term that is spelled like one of these take its place.
            const bool clashes = nameOf(key) == fields[0] || nameOf(key) == fields[1];
            fields.emplace_back(nameOf(key)).append(clashes ? " (term)" : "");
        }
        return fields;
    }
    Fields fields{m_layout.byCategory ? "category" : "entry", "count"};
    if (m_layout.byFile)
        fields.insert(fields.begin(), "file");
    return fields;
}

/// Sums by category and fills in zeros, where the layout asks for either. Then the keys are in order.
std::vector<CountTable::KeyCount> CountTable::regroup(std::vector<KeyCount> byEntry) const {
    const bool needsZeros = m_layout.zeros || m_layout.matrix;
    if (!m_categories && !needsZeros)
        return byEntry;
    std::vector<KeyCount> counts(keyCount());
    for (u32 key = 0; key < counts.size(); ++key)
        counts[key].key = key;
    for (const auto& [entry, count] : byEntry) {
        if (!m_categories)
            counts[entry].count = count;
        else
            for (const CategoryId category : m_categories->of(EntryId{entry}))
                counts[indexOf(category)].count += count;
    }
    if (!needsZeros)
        std::erase_if(counts, [](const KeyCount& row) { return row.count == 0; });
    return counts;
}

void CountTable::add(const Totals& totals) {
    std::vector<KeyCount> counts;
    for (u32 entry = 0; entry < totals.size(); ++entry)
        if (totals[entry] != 0)
            counts.push_back({entry, totals[entry]});
    writeRows(regroup(std::move(counts)), {}, [this](u32 key) { return nameOf(key); });
}

void CountTable::add(const Survey& survey, const TextTally& tally) {
    std::vector<KeyCount> counts;
    for (const auto& [word, count] : tally.counts)
        if (const EntryId entry = survey.word(word).entry; (entry == EntryId::None) == m_layout.unmatched)
            counts.push_back({m_layout.unmatched ? indexOf(word) : indexOf(entry), count});

    const bool isOfFile = m_layout.byFile || m_layout.matrix;
    const std::string file = isOfFile ? m_job.texts[indexOf(tally.text)].path.toStdString() : "";
    if (m_layout.unmatched) {
        writeRows(std::move(counts), file,
                  [&survey](u32 key) { return std::string_view(survey.word(WordId{key}).text); });
    } else if (m_layout.matrix) {
        std::vector<Cell> cells{file, tally.characters};
        for (const auto& [key, count] : regroup(std::move(counts)))
            cells.emplace_back(count);
        m_writer->add(cells);
    } else {
        writeRows(regroup(std::move(counts)), file, [this](u32 key) { return nameOf(key); });
    }
}

void CountTable::writeRows(std::vector<KeyCount> counts, std::string_view file,
                           const std::function<std::string_view(u32)>& name) {
    std::ranges::sort(counts, {}, [](const KeyCount& row) { return std::pair(~row.count, row.key); });
    for (const auto& [key, count] : counts) {
        const std::array<Cell, 3> cells{file, name(key), count};
        m_writer->add(std::span(cells).subspan(m_layout.byFile ? 0 : 1));
    }
}

} // namespace hansift
