#include "app/dictionary/formats/table.h"

#include "app/dictionary/formats/column_guess.h"
#include "app/dictionary/formats/source.h"
#include "app/text/files.h"

namespace hansift::formats {
namespace {

using namespace strings;

bool isCommentRow(const TableRow& row) {
    return isComment(row.cells[0]) && (row.cells[0] != "#" || row.cells.size() == 1);
}

std::vector<SampleRow> takeSample(const Table& table) {
    std::vector<SampleRow> sample;
    table.forEachRow([&](const TableRow& row) {
        if (!isCommentRow(row))
            sample.push_back({row.line, {row.cells.begin(), row.cells.end()}});
        return sample.size() < sampleSize;
    });
    return sample;
}

std::vector<QStringList> previewOf(std::span<const SampleRow> rows, std::size_t width) {
    std::vector<QStringList> preview;
    for (const SampleRow& row : rows.first(std::min(rows.size(), previewRows))) {
        QStringList& cells = preview.emplace_back();
        for (std::size_t column = 0; column < width; ++column)
            cells << toQString(row[column]);
    }
    return preview;
}

class RowConverter {
public:
    RowConverter(const Table& table, const std::vector<Column>& columns, Entries& entries)
        : m_table(table), m_columns(columns), m_entries(entries) {}

    void add(const TableRow& cells) {
        Row row{.line = cells.line};
        m_words.clear();
        m_gloss.clear();
        for (std::size_t i = 0; i < std::min(cells.cells.size(), m_columns.size()); ++i)
            if (!cells.cells[i].empty())
                take(m_columns[i], cells.cells[i], row);
        row.gloss = m_gloss;
        if (row.category.empty())
            row.category = m_table.category;
        if (m_words.empty())
            m_entries.remark(Remark::NoWord, row.line);
        for (const std::string_view word : m_words) {
            row.spelling = word;
            m_entries.add(row);
        }
    }

private:
    /// Of two columns with the same role, words and glosses take both, and the others the first that is filled.
    void take(Column column, std::string_view cell, Row& row) {
        if (column == Column::Word && std::ranges::find(m_words, cell) == m_words.end())
            m_words.push_back(cell);
        else if (column == Column::Frequency && !row.frequency)
            row.frequency = m_entries.frequency(cell, row.line);
        else if (column == Column::Pinyin && row.pinyin.empty())
            row.pinyin = cell;
        else if (column == Column::Category && row.category.empty())
            row.category = levelOf(cell).value_or(cell);
        else if (column == Column::Gloss)
            takeSenses(cell, row);
    }

    void takeSenses(std::string_view cell, const Row& row) {
        // The back of a flashcard often starts by repeating the front.
        const auto repeats = [&](std::string_view sense) {
            return sense == row.pinyin || std::ranges::find(m_words, trimmed(takeUntil(sense, "〔"))) != m_words.end();
        };
        for (Lines senses(cell); const auto sense = senses.next();)
            if (*sense == cell || !repeats(*sense))
                appendSense(m_gloss, *sense);
    }

    const Table& m_table;
    const std::vector<Column>& m_columns;
    Entries& m_entries;
    std::vector<std::string_view> m_words;
    std::string m_gloss;
};

} // namespace

void readTable(const Table& table, const std::vector<Column>& requested, Entries& entries) {
    const std::vector<SampleRow> sample = takeSample(table);
    if (sample.empty())
        return;
    ColumnGuess guess = guessColumns(table, sample);
    if (requested.empty()) {
        for (const QString& doubt : guess.doubts)
            entries.note(doubt);
    } else {
        if (std::ranges::find(requested, Column::Word) == requested.end())
            throw Failure(Files::tr("no column is chosen for the words."));
        const std::size_t width = std::max(guess.columns.size(), requested.size());
        guess.columns = requested;
        guess.columns.resize(width, Column::Ignored);
    }
    entries.describeTable(guess.columns, previewOf(std::span(sample).subspan(guess.headingRows), guess.columns.size()));

    const u32 lastHeadingLine = guess.headingRows == 0 ? 0 : sample[guess.headingRows - 1].line;
    RowConverter converter(table, guess.columns, entries);
    table.forEachRow([&](const TableRow& row) {
        if (row.line <= lastHeadingLine)
            entries.remark(Remark::Heading, row.line);
        else if (isCommentRow(row))
            entries.remark(Remark::Comment, row.line);
        else
            converter.add(row);
        return true;
    });
}

} // namespace hansift::formats
