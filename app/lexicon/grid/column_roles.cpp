#include "app/lexicon/grid/column_roles.h"

#include "app/base/file_messages.h"
#include "app/io/cells/tree.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/grid/column_sample.h"
#include "app/syllables/syllables.h"

namespace hansift::formats {
namespace {

using namespace strings;

bool isNumberOrLevel(std::string_view cell) {
    return isNumeric(cell) || isLevel(cell);
}

/// Whether the numbers go up by one, but for a few gaps, or go up all the way through a long column.
bool areRowNumbers(GridRows rows, std::size_t column) {
    constexpr std::size_t longColumn = 20;
    std::size_t pairs = 0;
    std::size_t steps = 0;
    std::size_t rises = 0;
    std::optional<double> last;
    for (const GridRow& row : rows)
        if (const std::optional<double> number = parseNumber(row[column]))
            if (const std::optional<double> before = std::exchange(last, number)) {
                ++pairs;
                steps += *number == *before + 1 ? 1 : 0;
                rises += *number > *before && isNumber(row[column]) ? 1 : 0;
            }
    return pairs > 0 && (steps * 4 >= pairs * 3 || (pairs >= longColumn && rises == pairs));
}

class RoleGuesser {
public:
    RoleGuesser(const GridSyntax& syntax, Header header, GridRows rows)
        : m_found{.header = std::move(header)}, m_body(rows.subspan(m_found.header.rows)), m_sample(sampleOf(m_body)),
          m_roles(syntax.columns) {
        m_roles.resize(std::max({m_roles.size(), widthOf(m_body), m_found.header.names.size()}));
        for (std::size_t column = 0; column < m_roles.size(); ++column) {
            m_cells.emplace_back(m_sample, column);
            if (m_cells.back().size() == 0) // The sample may miss a column that is seldom filled.
                m_cells.back() = ColumnSample(m_body, column);
        }
    }

    ColumnRoles guess() && {
        for (std::size_t column = 0; column < m_roles.size(); ++column)
            m_roles[column] = m_roles[column] ? m_roles[column] : byHeader(column);
        if (!findCellsOfTerms())
            chooseWord();
        forEachOpenColumn([this](std::size_t column) { return kindOfText(column); });
        forEachOpenColumn([this](std::size_t column) { return kindOfNumber(column); });
        forEachOpenColumn([this](std::size_t column) { return glossOrCategory(column); });
        for (const std::optional<ColumnRole>& role : m_roles)
            m_found.columns.push_back(role.value_or(ColumnRole::Ignored));
        findCarriedCategories();
        doubtTheShape();
        return std::move(m_found);
    }

private:
    template <class Rule>
    void forEachOpenColumn(const Rule& rule) {
        for (std::size_t column = 0; column < m_roles.size(); ++column)
            if (!m_roles[column] && m_cells[column].size() > 0)
                m_roles[column] = rule(column);
    }

    bool has(ColumnRole role) const { return std::ranges::find(m_roles, role) != m_roles.end(); }
    ColumnRole unlessTaken(ColumnRole role) const { return has(role) ? ColumnRole::Ignored : role; }
    std::string_view header(std::size_t column) const { return m_found.header[column]; }
    void doubt(const QString& sentence, std::size_t column) { m_found.doubts << sentence.arg(column + 1); }

    std::optional<ColumnRole> byHeader(std::size_t column) {
        const std::optional<ColumnRole> role = columnNamed(header(column));
        // A few cells beside a table, under no name, are somebody's scribbles.
        if (header(column).empty() && !m_found.header.names.empty() &&
            ColumnSample(m_sample, column).size() * 10 < m_sample.size())
            return ColumnRole::Ignored;
        if (role != ColumnRole::Weight)
            return role;
        if (isAmong(header(column), "极性 極性") && has(ColumnRole::Weight) && m_cells[column].most(isNumber)) {
            m_found.polarity = m_found.polarity.value_or(column);
            return ColumnRole::Ignored;
        }
        // "Sentiment" and 极性 may also stand above "positive" and "negative".
        return m_cells[column].size() == 0 || m_cells[column].share(isNumeric) >= 0.5 ? unlessTaken(ColumnRole::Weight)
                                                                                      : ColumnRole::Category;
    }

    /// Finds a column whose cells each hold several terms, beside one that names their category. Without a header the
    /// terms could be a word's synonyms, of which there are few in each of many rows.
    bool findCellsOfTerms() {
        constexpr std::size_t mostCategories = 100;
        const auto holdsTerms = [](std::string_view cell) {
            const std::vector<std::string_view> terms = splitTerms(cell);
            const bool isEnumeration =
                contains(cell, "、") || contains(cell, cells::valueSeparator) || terms.size() > 2;
            return terms.size() > 1 && isEnumeration && std::ranges::count_if(terms, hasHan) * 2 > std::ssize(terms) &&
                   std::ranges::none_of(terms, isProse);
        };
        for (std::size_t column = 0; column < m_roles.size(); ++column) {
            const double share = m_cells[column].share(holdsTerms);
            const bool isNamed =
                m_roles[column] == ColumnRole::Word && !header(column).empty() && !namesScript(header(column));
            const bool followsCategories =
                !m_roles[column] && !has(ColumnRole::Word) && column > 0 && column + 1 == m_roles.size() &&
                m_roles[column - 1].value_or(ColumnRole::Category) == ColumnRole::Category &&
                m_cells[column - 1].most(isText) && m_cells[column - 1].share(holdsTerms) == 0 &&
                (m_roles[column - 1] || (column == 1 && m_body.size() <= mostCategories));
            const bool isFound = isNamed ? share >= 0.3 : followsCategories && share > 0.5;
            if (!isFound)
                continue;
            if (column > 0 && !has(ColumnRole::Category) &&
                m_roles[column - 1].value_or(ColumnRole::Word) == ColumnRole::Word && m_cells[column - 1].most(isText))
                m_roles[column - 1] = ColumnRole::Category;
            if (!isNamed)
                doubt(Files::tr("Column %1 was read as several words, and the column before it as their category."),
                      column);
            m_roles[m_word = column] = ColumnRole::Word;
            return m_found.cellsHoldSeveralWords = true;
        }
        return false;
    }

    /// Words are Chinese, short, and differ from row to row.
    double wordScore(std::size_t column) const {
        const ColumnSample& cells = m_cells[column];
        const double chinese = std::min(1.0, 2 * cells.share(hasHan));
        return (chinese + 0.01 * cells.share(isText)) * (cells.areShort() ? 1 : 0.5) *
               static_cast<double>(std::min(cells.distinct(), m_sample.size()));
    }

    void chooseWord() {
        const std::optional<ColumnRole> candidate =
            has(ColumnRole::Word) ? std::optional(ColumnRole::Word) : std::nullopt;
        double best = -1;
        for (std::size_t column = 0; column < m_roles.size(); ++column) {
            // The leftmost wins unless another is clearly better.
            if (const double score = m_roles[column] == candidate ? wordScore(column) : -2; score > best * 1.3) {
                best = score;
                m_word = column;
            }
        }
        for (std::size_t column = 0; column < m_roles.size(); ++column)
            if (m_roles[column] == ColumnRole::Word && !namesScript(header(column)))
                m_roles[column] = spellsTheWords(column) ? ColumnRole::Word : ColumnRole::Gloss;
        m_roles[m_word] = ColumnRole::Word;
        if (!candidate && m_word > 0 && !m_roles[0] && m_cells[0].most(isText))
            doubt(Files::tr("No header names the words; column %1 looks most like them."), m_word);
    }

    template <class Predicate>
    double shareOfRows(std::size_t column, const Predicate& fits) const {
        double filled = 0;
        double fitting = 0;
        for (const GridRow& row : m_sample) {
            filled += row[column].empty() ? 0 : 1;
            fitting += !row[column].empty() && fits(row[column], row[m_word]) ? 1 : 0;
        }
        return fitting / std::max(filled, 1.0);
    }

    /// The other script has words of the same length, and many that are the same. Replacements are never the same.
    bool spellsTheWords(std::size_t column) const {
        const auto isAsLong = [](std::string_view cell, std::string_view word) {
            return countCodePoints(takeUntil(cell, cells::valueSeparator)) == countCodePoints(word);
        };
        return shareOfRows(column, std::equal_to()) >= 0.1 && shareOfRows(column, isAsLong) >= 0.9;
    }

    /// Without tones, "fan" and "long" are English unless there is a syllable for each character.
    bool readsTheWords(std::size_t column) const {
        return shareOfRows(column, [](std::string_view cell, std::string_view word) {
                   return isPinyin(cell) &&
                          std::cmp_equal(std::ranges::count(normalizePinyin(cell), ' ') + 1, countHan(word));
               }) >= 0.8;
    }

    std::optional<ColumnRole> kindOfText(std::size_t column) const {
        const ColumnSample& cells = m_cells[column];
        if (spellsTheWords(column))
            return ColumnRole::Word;
        if (cells.most(isZhuyin) || (column > m_word && cells.share(isTag) > 0.9))
            return ColumnRole::Ignored;
        if (cells.most(isPinyinWithTones) ||
            (cells.most(isPinyin) && (cells.share(isPinyinWithTones) > 0.3 || readsTheWords(column))))
            return unlessTaken(ColumnRole::Pinyin);
        return std::nullopt;
    }

    bool looksLikeLevels(std::size_t column) const {
        const ColumnSample& cells = m_cells[column];
        const auto filledColumns = std::ranges::count_if(m_cells, &ColumnSample::size);
        const bool besideTags = (column + 1 < m_cells.size() && m_cells[column + 1].most(isTag)) ||
                                (column > 0 && m_cells[column - 1].most(isTag));
        const bool ofHsk = cells.all([](std::string_view cell) { return levelOf(cell) <= "6"; });
        const auto isLevelOrNoNumber = [column](const GridRow& row) {
            return isLevel(row[column]) || !isNumeric(row[column]);
        };
        return !besideTags && cells.all(isLevel) && std::ranges::all_of(m_body, isLevelOrNoNumber) &&
               (column < m_word || (ofHsk && filledColumns > 2) || (cells.repeats() && cells.size() >= 8) ||
                (cells.distinct() < cells.size() && std::ranges::is_sorted(cells.cells())));
    }

    std::optional<ColumnRole> kindOfNumber(std::size_t column) {
        const ColumnSample& cells = m_cells[column];
        if (cells.share(isNumberOrLevel) < 0.5)
            return std::nullopt;
        if (std::ranges::any_of(m_body,
                                [column](const GridRow& row) { return parseNumber(row[column]).value_or(0) < 0; }))
            return unlessTaken(ColumnRole::Weight);
        if (cells.size() >= (column < m_word ? 2U : 5U) && areRowNumbers(m_body, column)) {
            doubt(Files::tr("Column %1 counts up, so it was read as row numbers, not as frequencies or levels."),
                  column);
            return ColumnRole::Ignored;
        }
        if (has(ColumnRole::Weight) && !header(column).empty()) // Another measure, such as arousal beside valence.
            return ColumnRole::Ignored;
        if (!has(ColumnRole::Category) && looksLikeLevels(column)) {
            doubt(Files::tr("Column %1 has only numbers from 1 to 9, so it was read as levels, not as frequencies."),
                  column);
            return ColumnRole::Category;
        }
        if (!has(ColumnRole::Frequency) && cells.all(isLevel))
            doubt(Files::tr("Column %1 was read as frequencies, but its small numbers could be levels."), column);
        return unlessTaken(ColumnRole::Frequency);
    }

    ColumnRole glossOrCategory(std::size_t column) {
        const ColumnSample& cells = m_cells[column];
        if (!header(column).empty() && has(ColumnRole::Gloss))
            return ColumnRole::Ignored;
        const bool namesLevels =
            cells.all([](std::string_view cell) { return asciiLowercase(cell.substr(0, 3)) == "hsk"; });
        if (namesLevels || (cells.repeats() && cells.areShort())) {
            if (!has(ColumnRole::Category) && !namesLevels)
                doubt(Files::tr("Column %1 repeats a few values, so it was read as categories, not as glosses."),
                      column);
            return unlessTaken(ColumnRole::Category);
        }
        return ColumnRole::Gloss;
    }

    /// Merged cells that were saved as CSV leave each category once, left of its first word.
    void findCarriedCategories() {
        const std::size_t column = m_found.first(ColumnRole::Category);
        if (column >= m_word || m_body.empty() || m_body[0][column].empty())
            return;
        const ColumnSample cells(m_body, column);
        m_found.categoriesCarryDown =
            cells.size() > 1 && cells.size() * 2 <= m_body.size() && cells.distinct() == cells.size();
    }

    void doubtTheShape() {
        if (!m_found.header.names.empty() || m_body.empty())
            return;
        const auto isBare = [](const GridRow& row) { return row.filledCells() <= 1; };
        if (m_body.size() > 2 && isBare(m_body[0]) && std::ranges::none_of(m_body.subspan(1), isBare))
            m_found.doubts << Files::tr("Line %1 alone has a single cell. It was read as a word, but could be a title.")
                                  .arg(m_body[0].line);
        std::size_t likeWords = 0;
        for (std::size_t column = 0; column < m_roles.size(); ++column)
            likeWords +=
                m_roles[column] == ColumnRole::Gloss && m_cells[column].most(hasHan) && m_cells[column].areShort() ? 1
                                                                                                                   : 0;
        if (std::ranges::count(m_roles, ColumnRole::Gloss) > 2 || likeWords > 1)
            doubt(Files::tr("Only column %1 was read as words. If all of them are, choose the format terms."), m_word);
    }

    ColumnRoles m_found;
    GridRows m_body;
    std::vector<GridRow> m_sample;
    std::vector<std::optional<ColumnRole>> m_roles;
    std::vector<ColumnSample> m_cells;
    std::size_t m_word = 0;
};

Header firstRowAsHeader(GridRows rows, std::size_t titles, bool isSure) {
    return {titles + 1, {rows[titles].cells().begin(), rows[titles].cells().end()}, isSure};
}

} // namespace

ColumnRoles guessRoles(const GridSyntax& syntax, GridRows rows) {
    if (const auto columns = syntax.mayBeExport ? columnsOfExport(rows[0].cells()) : std::nullopt)
        return {firstRowAsHeader(rows, 0, true), *columns};
    if (syntax.hasHeader)
        return RoleGuesser(syntax, firstRowAsHeader(rows, 0, true), rows).guess();
    if (syntax.hasOnlyEntries || !syntax.showsColumns)
        return RoleGuesser(syntax, {}, rows).guess();

    const Header header = findHeader(rows);
    if (!syntax.columns.empty() && syntax.columns[0] == ColumnRole::Word && !header.names.empty())
        return RoleGuesser(syntax, {}, rows).guess();
    const std::size_t titles = rows.size() > 1 && rows[0].filledCells() == 1 ? 1 : 0;
    if (syntax.columns.empty() && header.rows <= titles + 1 &&
        hasColumnPerCategory(rows.subspan(titles), !header.names.empty()))
        return {.header = firstRowAsHeader(rows, titles, true),
                .columns = std::vector(rows[titles].width, ColumnRole::Word),
                .headersAreCategories = true,
                .doubts = {Files::tr("Each column was read as the words of the category that line %1 names.")
                               .arg(rows[titles].line)}};
    return RoleGuesser(syntax, header, rows).guess();
}

} // namespace hansift::formats
