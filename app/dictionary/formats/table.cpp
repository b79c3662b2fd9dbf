#include "app/dictionary/formats/table.h"

#include "app/dictionary/formats/column_guess.h"
#include "app/dictionary/formats/column_names.h"
#include "app/dictionary/formats/source.h"
#include "app/dictionary/formats/totals.h"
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

/// What the header of one of HanSift's own tables says. Each row under it is an entry, even "# 注" or 合计.
struct Export {
    ColumnGuess guess;
    bool countsMatches; ///< If so, a frequency of 0 is no order to split the word.
};

std::optional<Export> asExport(const Table& table) {
    std::optional<Export> found;
    if (table.mayBeExport)
        table.forEachRow([&](const TableRow& header) {
            if (const auto columns = columnsOfExport(header.cells))
                found = {{.headingRows = 1, .isHeadingSure = true, .columns = *columns},
                         std::ranges::count(header.cells, "count") > 0};
            return false;
        });
    return found;
}

/// Goes through the rows that are neither comments nor totals, and tells `entries`, if any, of those.
void forEachProperRow(const Table& table, bool isExport, const RowVisitor& visit, Entries* entries = nullptr) {
    Totals totals(table.forEachRow);
    table.forEachRow([&](const TableRow& row) {
        const bool comment = isCommentRow(row) && (!isExport || row.cells.size() == 1);
        if (!comment && (isExport || !totals.take(row)))
            return visit(row);
        if (entries)
            entries->remark(comment ? Remark::Comment : Remark::Total, row.line);
        return true;
    });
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
    struct Frequencies {
        bool groupedByPoints;
        bool zeroIsNone;
    };

    RowConverter(const Table& table, const ColumnGuess& guess, Frequencies frequencies, Entries& entries)
        : m_table(table), m_guess(guess), m_frequencies(frequencies), m_entries(entries) {}

    void add(const TableRow& cells) {
        Row row{.line = cells.line};
        m_words.clear();
        m_gloss.clear();
        for (std::size_t i = 0; i < std::min(cells.cells.size(), m_guess.columns.size()); ++i)
            if (!cells.cells[i].empty())
                take(m_guess.columns[i], cells.cells[i], row);
        row.gloss = m_gloss;
        if (row.category.empty())
            row.category = m_table.category;
        if (m_words.empty()) {
            m_entries.remark(Remark::NoWord, row.line);
            return;
        }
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
        else if (column == Column::Frequency && !row.frequency && !(m_frequencies.zeroIsNone && cell == "0"))
            row.frequency = m_entries.frequency(
                m_frequencies.groupedByPoints ? std::string_view(replaced(cell, ".", {})) : cell, row.line);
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
    const ColumnGuess& m_guess;
    Frequencies m_frequencies;
    Entries& m_entries;
    std::vector<std::string_view> m_words;
    std::string m_gloss;
};

} // namespace

void readTable(const Table& table, const std::vector<Column>& requested, Entries& entries) {
    const std::optional<Export> exported = asExport(table);
    Table proper = table;
    proper.forEachRow = [&](const RowVisitor& visit) { forEachProperRow(table, exported.has_value(), visit); };
    const std::vector<SampleRow> sample = takeSample(proper);
    if (sample.empty())
        return;
    ColumnGuess guess = exported ? exported->guess : guessColumns(proper, sample);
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
    RowConverter converter(table, guess, {groupedByPoints, exported && exported->countsMatches}, entries);
    const auto take = [&](const TableRow& row) {
        if (row.line > lastHeadingLine)
            converter.add(row);
        else if (!guess.isHeadingSure)
            entries.remark(Remark::Heading, row.line);
        return true;
    };
    forEachProperRow(table, exported.has_value(), take, &entries);
}

} // namespace hansift::formats
