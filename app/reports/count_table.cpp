#include "app/reports/count_table.h"

#include "app/output/row_encoder.h"

namespace hansift {

CountTable::CountTable(const Job& job, const CountLayout& layout, OutputFormat format, Destination& destination)
    : m_job(job), m_layout(layout), m_entryCounter(job.lexicon->entryCount()),
      m_categories(layout.byCategory ? std::make_optional<Categories>(*job.lexicon) : std::nullopt), m_format(format),
      m_destination(destination) {
    FieldNames fields{layout.byCategory ? "category" : "entry", "count"};
    if (layout.byFile)
        fields.insert(fields.begin(), "file");
    if (!layout.matrix)
        m_writer = makeTableWriter(format, fields, destination);
    if (layout.byFile && !layout.byCategory && !layout.matrix)
        m_entryCells.emplace(job.lexicon->entryCount());
}

u32 CountTable::idCount() const {
    return m_categories ? static_cast<u32>(m_categories->names().size()) : m_job.lexicon->entryCount();
}

std::string_view CountTable::nameOf(u32 id) const {
    return m_categories ? m_categories->names()[id] : m_job.lexicon->spelling(EntryId{id});
}

bool CountTable::isListed(u32 id) const {
    return m_categories || !m_job.lexicon->isStopWord(EntryId{id});
}

void CountTable::finish(const QStringList& unread) {
    m_layout.matrix ? writeMatrix(unread) : m_writer->finish(unread);
}

/// Of the built-in dictionary's half a million entries, only those that were found get a column.
void CountTable::writeMatrix(const QStringList& unread) {
    std::vector<bool> isFound(m_job.lexicon->entryCount());
    for (const Counts& row : m_matrixRows)
        for (const Count& counted : row.byEntry)
            isFound[counted.id] = true;
    std::vector<u32> ids;
    FieldNames fields{"file", "length"};
    for (u32 id = 0; id < idCount(); ++id) {
        if (!isListed(id) || !(m_categories || m_layout.zeros || isFound[id] || m_job.lexicon->isOwn(EntryId{id})))
            continue;
        ids.push_back(id);
        // JSON would let a term that is spelled like one of these take its place.
        const bool clashes = nameOf(id) == fields[0] || nameOf(id) == fields[1];
        fields.emplace_back(nameOf(id)).append(clashes ? " (term)" : "");
    }
    const auto writer = makeTableWriter(m_format, fields, m_destination);
    for (Counts& row : m_matrixRows) {
        const std::string file = m_job.texts[indexOf(row.text)].path.toStdString();
        const std::vector<Count> counts = regroup(std::move(row.byEntry));
        std::vector<Cell> cells{file, row.characters};
        for (const u32 id : ids)
            cells.emplace_back(counts[id].count);
        writer->add(cells);
    }
    writer->finish(unread);
}

/// Sums by category and fills in zeros, where the layout asks for either. Then the ids are in order.
std::vector<Count> CountTable::regroup(std::vector<Count> byEntry) const {
    const bool needsZeros = m_layout.zeros || m_layout.matrix;
    if (!m_categories && !needsZeros)
        return byEntry;
    std::vector<Count> counts(idCount());
    for (u32 id = 0; id < counts.size(); ++id)
        counts[id].id = id;
    for (const auto& [entry, count] : byEntry) {
        if (!m_categories)
            counts[entry].count = count;
        else
            for (const CategoryId category : m_categories->of(EntryId{entry}))
                counts[indexOf(category)].count += count;
    }
    if (!needsZeros)
        std::erase_if(counts, [](const Count& row) { return row.count == 0; });
    return counts;
}

/// Sorting and encoding are most of the work, so they come between two turns.
void CountTable::take(std::span<const Passage> passages, Turn& turn) {
    std::vector<Counts> texts;
    for (const Passage& passage : passages) {
        Counts& counts = texts.emplace_back(Counts{{}, passage.text, countCodePoints(passage.content)});
        for (const auto& [first, count] : m_entryCounter.count(passage.matches))
            counts.byEntry.push_back({indexOf(first.entry), count});
    }
    std::optional<Turn> writing;
    turn.finishWith([&] {
        // A part of a text always comes alone.
        if (!passages.empty() && joinWithEarlier(passages.front(), texts.front()))
            writing.emplace(m_writing, m_nextTicket++);
    });
    if (!writing)
        return;
    if (m_layout.matrix)
        return writing->finishWith([&] { std::ranges::move(texts, std::back_inserter(m_matrixRows)); });

    PendingOutput pending(m_buffers.mine(), *writing, *m_writer);
    for (Counts& counts : texts) {
        encode(std::move(counts), pending.bytes());
        pending.limit(); // With zeros, a tiny text can have millions of rows.
    }
    pending.finish();
}

/// True if the passage ends its text. Then `counts` are of all of that.
bool CountTable::joinWithEarlier(const Passage& passage, Counts& counts) {
    if (passage.isFirst()) { // Whatever is left is of a text that could not be read to its end.
        m_openCounts.take();
        m_openCharacters = 0;
        if (passage.isLast)
            return true;
    }
    for (const auto& [entry, count] : counts.byEntry)
        m_openCounts.add(entry, count);
    m_openCharacters += counts.characters;
    if (passage.isLast)
        counts = {m_openCounts.take(), passage.text, m_openCharacters};
    return passage.isLast;
}

void CountTable::add(const Totals& totals) {
    Counts counts;
    for (u32 entry = 0; entry < totals.size(); ++entry)
        if (totals[entry] != 0)
            counts.byEntry.push_back({entry, totals[entry]});
    std::string rows;
    encode(std::move(counts), rows);
    m_writer->write(rows);
}

void CountTable::encode(Counts counts, std::string& rows) const {
    const std::string file = m_layout.isByText() ? m_job.texts[indexOf(counts.text)].path.toStdString() : "";
    std::vector<Count> grouped = regroup(std::move(counts.byEntry));
    std::erase_if(grouped, [this](const Count& row) { return !isListed(row.id); });
    rank(grouped);
    std::string fileCell;
    std::string countCell;
    for (std::span<const Count> rest = grouped; !rest.empty(); rest = rest.subspan(1)) {
        const Count& counted = rest.front();
        RowEncoder row(*m_writer, rows);
        if (m_layout.byFile)
            row.addRepeated(file, fileCell);
        const auto addName = [&] { row.add({nameOf(counted.id)}); };
        if (m_entryCells) {
            m_entryCells->lookAhead(rest, [](const Count& later) { return EntryId{later.id}; });
            row.addRemembered(*m_entryCells, EntryId{counted.id}, {}, {}, 1, addName);
        } else {
            addName();
        }
        row.addRepeated(counted.count, countCell);
        if (rest.size() > 1 && rest[1].count != counted.count)
            countCell.clear();
    }
}

} // namespace hansift
