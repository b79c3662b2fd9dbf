#include "app/dictionary/formats/table.h"

#include "app/dictionary/formats/column_guess.h"
#include "app/dictionary/formats/source.h"
#include "app/text/files.h"

namespace hansift::formats {
namespace {

using namespace strings;

bool isCommentRow(const TableRow& row) {
    const auto isRule = [](std::string_view cell) { return cell.find_first_not_of("-:") == std::string_view::npos; };
    if (row.cells.size() > 1 && row.cells.back().size() >= 3 && std::ranges::all_of(row.cells, isRule))
        return true; // Under the header of a table in Markdown.
    return isComment(row.cells[0]) && (row.cells[0] != "#" || row.cells.size() == 1);
}

/// Whether the frequencies are written as in much of Europe: 35, 1.200 and 12.345.
bool pointsGroupThousands(std::span<const SampleRow> rows, const std::vector<Column>& columns) {
    const auto column = static_cast<std::size_t>(std::ranges::find(columns, Column::Frequency) - columns.begin());
    bool grouped = false;
    bool plain = false;
    for (const SampleRow& row : rows) {
        std::string_view rest = row[column];
        const std::string_view first = takeUntil(rest, ".");
        if (!isNumber(first))
            continue;
        if (first.size() > 3 || (first[0] == '0' && !rest.empty()))
            return false;
        (rest.empty() ? plain : grouped) = true;
        while (!rest.empty())
            if (takeUntil(rest, ".").size() != 3)
                return false;
    }
    return grouped && plain;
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
    RowConverter(const Table& table, const std::vector<Column>& columns, bool groupedByPoints, Entries& entries)
        : m_table(table), m_columns(columns), m_groupedByPoints(groupedByPoints), m_entries(entries) {}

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
        if (m_words.empty()) {
            m_entries.remark(Remark::NoWord, row.line);
            return;
        }
        if (row.frequency == m_frequencySum && isAmong(asciiLowercase(m_words[0]), "total sum 合计 合計 总计 總計")) {
            m_entries.remark(Remark::Total, row.line);
            return;
        }
        m_frequencySum += row.frequency.value_or(0);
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
            row.frequency =
                m_entries.frequency(m_groupedByPoints ? std::string_view(replaced(cell, ".", {})) : cell, row.line);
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
    bool m_groupedByPoints;
    Entries& m_entries;
    u64 m_frequencySum = 0;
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
    const auto body = std::span(sample).subspan(guess.headingRows);
    entries.describeTable(guess.columns, previewOf(body, guess.columns.size()));
    const bool groupedByPoints = pointsGroupThousands(body, guess.columns);
    if (groupedByPoints)
        entries.note(Files::tr("The points in the frequencies were read as separating thousands."));

    const u32 lastHeadingLine = guess.headingRows == 0 ? 0 : sample[guess.headingRows - 1].line;
    RowConverter converter(table, guess.columns, groupedByPoints, entries);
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
