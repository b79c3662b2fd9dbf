#include "app/base/file_messages.h"
#include "app/io/cells/tree.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/column_roles.h"
#include "app/lexicon/grid/column_sample.h"

namespace hansift::formats {
namespace {

using namespace strings;

/// Whether the numbers are written as in much of Europe: 35, 1.200 and 12.345.
bool pointsGroupThousands(const ColumnSample& numbers) {
    bool grouped = false;
    bool plain = false;
    for (std::string_view rest : numbers.cells()) {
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

class RowConverter {
public:
    RowConverter(const ColumnRoles& roles, GridRows body, RowCollector& entries)
        : m_roles(roles), m_entries(entries),
          m_pointsGroup(pointsGroupThousands(ColumnSample(sampleOf(body), roles.first(ColumnRole::Frequency)))) {
        if (m_pointsGroup)
            entries.note(Files::tr("The points in the frequencies were read as separating thousands."));
    }

    /// `category` is for a row that names none.
    void add(const GridRow& cells, std::string_view category) {
        Row row{.line = cells.line};
        m_words.clear();
        m_gloss.clear();
        for (std::size_t column = 0; column < std::min<std::size_t>(cells.width, m_roles.columns.size()); ++column)
            if (!cells[column].empty())
                take(column, cells[column], row);
        row.gloss = m_gloss;
        if (row.weight && m_roles.polarity)
            row.weight = signedBy(cells[*m_roles.polarity], *row.weight);
        if (row.category.empty())
            row.category = m_roles.categoriesCarryDown ? m_lastCategory : category;
        m_lastCategory = row.category;
        if (m_words.empty())
            m_entries.remark(Remark::NoWord, row.line);
        for (const auto& [word, column] : m_words) {
            row.spelling = word;
            addInEachCategory(row, m_roles.headersAreCategories ? m_roles.header[column] : m_lastCategory);
        }
    }

private:
    struct Word {
        std::string_view text;
        std::size_t column;
    };

    /// DUTIR's polarities are 0 for neutral, 1 for praise, 2 for blame and 3 for both.
    static double signedBy(std::string_view polarity, double strength) {
        return polarity == "2" ? -strength : polarity == "0" || polarity == "3" ? 0 : strength;
    }

    void addInEachCategory(Row& row, std::string_view categories) {
        do {
            row.category = takeUntil(categories, cells::valueSeparator);
            m_entries.add(row);
        } while (!categories.empty());
    }

    /// Of two columns with the same role, words and glosses take both, and the others the first that is filled.
    void take(std::size_t column, std::string_view cell, Row& row) {
        const ColumnRole role = m_roles.columns[column];
        if (role == ColumnRole::Word)
            takeWords(column, cell);
        else if (role == ColumnRole::Frequency && !row.frequency)
            row.frequency =
                m_entries.frequency(m_pointsGroup ? std::string_view(replaced(cell, ".", {})) : cell, row.line);
        else if (role == ColumnRole::Weight && !row.weight)
            row.weight = m_entries.weight(cell, row.line);
        else if (role == ColumnRole::Pinyin && row.pinyin.empty())
            row.pinyin = cell;
        else if (role == ColumnRole::Category && row.category.empty())
            row.category = levelOf(cell).value_or(cell);
        else if (role == ColumnRole::Replacement && row.replacement.empty())
            row.replacement = takeUntil(cell, cells::valueSeparator);
        else if (role == ColumnRole::Gloss)
            takeSenses(cell, row);
    }

    bool isTaken(std::string_view word) const {
        constexpr std::size_t mostSpellings = 16; // In a longer row, a repeated word is merged later.
        return m_words.size() <= mostSpellings && std::ranges::find(m_words, word, &Word::text) != m_words.end();
    }

    void takeWords(std::size_t column, std::string_view cell) {
        const auto keep = [&](std::string_view word) {
            if (m_roles.headersAreCategories || !isTaken(word))
                m_words.push_back({word, column});
        };
        if (m_roles.cellsHoldSeveralWords && !contains(cell, cells::valueSeparator))
            std::ranges::for_each(splitTerms(cell), keep);
        else
            while (!cell.empty())
                keep(trimmed(takeUntil(cell, cells::valueSeparator)));
    }

    void takeSenses(std::string_view cell, const Row& row) {
        // The back of a flashcard often starts by repeating the front.
        const auto repeats = [&](std::string_view sense) {
            return sense == row.pinyin || isTaken(trimmed(takeUntil(sense, "〔")));
        };
        for (const std::string_view sense : splitAtAny(cell, {"\n", "\r", cells::valueSeparator}))
            if (sense == cell || !repeats(sense))
                appendSense(m_gloss, sense);
    }

    const ColumnRoles& m_roles;
    RowCollector& m_entries;
    bool m_pointsGroup;
    std::vector<Word> m_words;
    std::string m_gloss;
    std::string_view m_lastCategory;
};

/// Whether this row and one beside it hold only a word in the first column, as bare words added under a table do.
bool isAmongBareWords(GridRows rows, std::size_t index) {
    const auto isBare = [&](std::size_t i) {
        return i < rows.size() && rows[i].width == 1 && hasHan(rows[i][0]) && !isProse(rows[i][0]);
    };
    return isBare(index) && (isBare(index - 1) || isBare(index + 1));
}

} // namespace

void convertRows(const GridSyntax& syntax, const ColumnRoles& roles, GridRows body, std::span<const Section> sections,
                 RowCollector& entries) {
    RowConverter converter(roles, body, entries);
    const bool wordsComeLater = roles.first(ColumnRole::Word) > 0 && !roles.cellsHoldSeveralWords;
    for (std::size_t index = 0; index < body.size(); ++index) {
        const GridRow& row = body[index];
        const auto next = std::ranges::upper_bound(sections, row.line, {}, &Section::line);
        const std::string_view category = next == sections.begin() ? syntax.category : std::prev(next)->name;
        if (wordsComeLater && isAmongBareWords(body, index))
            entries.add({.spelling = row[0], .category = category, .line = row.line});
        else
            converter.add(row, category);
    }
}

} // namespace hansift::formats
