#include "app/dictionary/formats/column_guess.h"

#include "app/dictionary/formats/column_names.h"
#include "app/dictionary/formats/source.h"
#include "app/pinyin/syllables.h"
#include "app/text/files.h"

#include <cmath>
#include <unordered_set>

namespace hansift::formats {
namespace {

using namespace strings;
using Rows = std::span<const SampleRow>;

std::size_t filledCells(const SampleRow& row) {
    return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, std::string()));
}

bool isNumeric(std::string_view cell) {
    return parseNumber(cell).has_value();
}

bool isLevel(std::string_view cell) {
    return levelOf(cell).has_value();
}

bool isZhuyin(std::string_view cell) {
    takePrefix(cell, "˙");
    const char32_t first = cell.empty() ? 0 : takeCodePoint(cell).value_or(0);
    return first >= U'ㄅ' && first <= U'ㄯ';
}

/// The filled cells of one column.
class Cells {
public:
    Cells(Rows rows, std::size_t column) {
        for (const SampleRow& row : rows)
            if (!row[column].empty())
                m_cells.push_back(row[column]);
    }

    std::size_t size() const { return m_cells.size(); }
    std::size_t distinct() const { return std::unordered_set(m_cells.begin(), m_cells.end()).size(); }

    template <class Predicate>
    double share(const Predicate& fits) const {
        return static_cast<double>(std::ranges::count_if(m_cells, fits)) / std::max(1.0, static_cast<double>(size()));
    }
    template <class Predicate>
    bool most(const Predicate& fit) const {
        return share(fit) > 0.6;
    }
    template <class Predicate>
    bool all(const Predicate& fit) const {
        return size() > 0 && std::ranges::all_of(m_cells, fit);
    }

    bool ascends() const { return std::ranges::is_sorted(m_cells); }
    bool repeats() const { return distinct() * 3 <= size() * 2; }
    bool areShort() const {
        return most([](std::string_view cell) { return countCodePoints(cell) <= 12; });
    }

    /// Numbers that go up by one, but for a few gaps.
    bool count() const {
        std::size_t steps = 0;
        for (std::size_t i = 1; i < size(); ++i)
            steps += parseNumber(m_cells[i]) == parseNumber(m_cells[i - 1]).value_or(-2) + 1 ? 1 : 0;
        return size() > 1 && steps * 4 >= (size() - 1) * 3;
    }

private:
    std::vector<std::string_view> m_cells;
};

/// A header that we have no names for still differs from its column: it is neither a number nor a reading.
bool standsOutAsHeader(const SampleRow& first, Rows rest) {
    const auto isValue = [](std::string_view cell) {
        const bool isSpreadsheetError = cell == "#N/A" || (cell.starts_with('#') && cell.ends_with('!'));
        return isNumeric(cell) || isLevel(cell) || isPinyinWithTones(cell) || isSpreadsheetError;
    };
    if (rest.size() < 2 || filledCells(first) < 2 || std::ranges::any_of(first.cells, isValue))
        return false;
    for (std::size_t column = 0; column < first.cells.size(); ++column) {
        const Cells below(rest, column);
        if (!first[column].empty() && !isPinyin(first[column]) && below.size() >= 2 && below.share(isValue) > 0.9)
            return true;
    }
    return false;
}

struct Heading {
    std::size_t rows = 0;
    const SampleRow* header = nullptr;
    bool isSure = false;
};

/// One name alone, such as 中文 or "key", could be the first word of the list.
bool isSurelyHeader(const SampleRow& header, Rows rest) {
    const auto isChinese = [](const SampleRow& row) { return std::ranges::any_of(row.cells, hasHan); };
    return std::ranges::count_if(header.cells, [](std::string_view cell) { return columnNamed(cell).has_value(); }) >
               1 ||
           standsOutAsHeader(header, rest) || (!isChinese(header) && !rest.empty() && isChinese(rest[0]));
}

Heading findHeading(Rows sample) {
    constexpr std::size_t mostTitleRows = 8;
    const bool oneColumn = std::ranges::all_of(sample, [](const SampleRow& row) { return filledCells(row) <= 1; });
    std::size_t widestTitle = 0;
    for (std::size_t i = 0; i < std::min(sample.size(), oneColumn ? 2 : mostTitleRows); ++i) {
        const std::size_t filled = filledCells(sample[i]);
        const bool afterGap = i > 0 && sample[i].line > sample[i - 1].line + 1;
        if ((filled > widestTitle || afterGap) && (oneColumn || filled > 1) && isHeader(sample[i].cells))
            return {i + 1, &sample[i], isSurelyHeader(sample[i], sample.subspan(i + 1))};
        widestTitle = std::max(widestTitle, filled);
    }

    const auto titles = static_cast<std::size_t>(
        std::ranges::find_if(sample, [](const SampleRow& row) { return filledCells(row) > 1; }) - sample.begin());
    if (oneColumn || titles > mostTitleRows)
        return {};
    const Rows body = sample.subspan(titles);
    if (standsOutAsHeader(body[0], body.subspan(1)))
        return {titles + 1, body.data()};
    // A lone cell may also be a word that has no other fields.
    const auto allHave = [&](std::size_t cells) {
        return body.size() > 1 &&
               std::ranges::all_of(body, [&](const SampleRow& row) { return filledCells(row) >= cells; });
    };
    const bool setApart = titles > 0 && body[0].line > sample[titles - 1].line + 1;
    return {(setApart && allHave(2)) || allHave(3) ? titles : 0};
}

class Guesser {
public:
    Guesser(const Table& table, Rows sample)
        : m_table(table), m_heading(table.hasHeader ? Heading{1, sample.data(), true} : findHeading(sample)),
          m_rows(sample.subspan(m_heading.rows)) {
        std::size_t width = 0;
        for (const SampleRow& row : sample)
            width = std::max(width, row.cells.size());
        m_roles = table.declared;
        width = std::max(width, m_roles.size());
        m_roles.resize(width);
        for (std::size_t column = 0; column < width; ++column)
            m_cells.emplace_back(m_rows, column);
    }

    ColumnGuess guess() && {
        followHeader();
        chooseWord();
        forEachOpenColumn([this](std::size_t column) { return kindOfText(column); });
        forEachOpenColumn([this](std::size_t column) { return kindOfNumber(column); });
        forEachOpenColumn([this](std::size_t column) { return glossOrCategory(column); });
        doubtTheShape();
        ColumnGuess guess{m_heading.rows, m_heading.isSure, {}, m_doubts};
        for (const std::optional<Column>& role : m_roles)
            guess.columns.push_back(role.value_or(Column::Ignored));
        return guess;
    }

private:
    template <class Rule>
    void forEachOpenColumn(const Rule& rule) {
        for (std::size_t column = 0; column < m_roles.size(); ++column)
            if (!m_roles[column] && m_cells[column].size() > 0)
                m_roles[column] = rule(column);
    }

    bool has(Column role) const { return std::ranges::find(m_roles, role) != m_roles.end(); }
    Column unlessTaken(Column role) const { return has(role) ? Column::Ignored : role; }
    std::string_view header(std::size_t column) const { return m_heading.header ? (*m_heading.header)[column] : ""; }

    void followHeader() {
        for (std::size_t column = 0; column < m_roles.size(); ++column)
            if (!m_roles[column])
                m_roles[column] = columnNamed(header(column));
    }

    /// Words are Chinese, short, and differ from row to row.
    double wordScore(std::size_t column) const {
        const Cells& cells = m_cells[column];
        const double chinese = std::min(1.0, 2 * cells.share(hasHan));
        const double text =
            cells.share([](std::string_view cell) { return !isNumeric(cell) && !isPinyinWithTones(cell); });
        return (chinese + 0.01 * text) * (cells.areShort() ? 1 : 0.5) * static_cast<double>(cells.distinct());
    }

    void chooseWord() {
        const std::optional<Column> candidate = has(Column::Word) ? std::optional(Column::Word) : std::nullopt;
        double best = -1;
        for (std::size_t column = 0; column < m_roles.size(); ++column) {
            if (m_roles[column] != candidate)
                continue;
            // The leftmost wins unless another is clearly better.
            if (const double score = wordScore(column); score > best * 1.3) {
                best = score;
                m_word = column;
            }
        }
        for (std::size_t column = 0; column < m_roles.size(); ++column)
            if (m_roles[column] == Column::Word && !namesScript(header(column)))
                m_roles[column] = spellsTheWords(column) ? Column::Word : Column::Gloss;
        m_roles[m_word] = Column::Word;
        if (!candidate && m_word > 0 && !m_roles[0] && m_cells[0].most([](std::string_view cell) {
                return !isNumeric(cell) && !isLevel(cell) && !isPinyinWithTones(cell);
            }))
            m_doubts << Files::tr("No header names the words; column %1 looks most like them.").arg(m_word + 1);
    }

    /// The other script has words of the same length, and many that are the same. Replacements are never the same.
    bool spellsTheWords(std::size_t column) const {
        std::size_t equal = 0;
        std::size_t alike = 0;
        for (const SampleRow& row : m_rows) {
            equal += !row[column].empty() && row[column] == row[m_word] ? 1 : 0;
            alike += !row[column].empty() && countCodePoints(row[column]) == countCodePoints(row[m_word]) ? 1 : 0;
        }
        return equal * 10 >= m_cells[column].size() && alike * 10 >= m_cells[column].size() * 9;
    }

    /// Without tones, "fan" and "long" are English unless there is a syllable for each character.
    bool readsTheWords(std::size_t column) const {
        const auto fitting = std::ranges::count_if(m_rows, [&](const SampleRow& row) {
            return isPinyin(row[column]) &&
                   std::cmp_equal(std::ranges::count(normalizePinyin(row[column]), ' ') + 1, countHan(row[m_word]));
        });
        return static_cast<std::size_t>(fitting) * 5 >= m_cells[column].size() * 4;
    }

    std::optional<Column> kindOfText(std::size_t column) const {
        const Cells& cells = m_cells[column];
        if (spellsTheWords(column))
            return Column::Word;
        if (cells.most(isZhuyin) || (column > m_word && cells.all(isJiebaTag)))
            return Column::Ignored;
        if (cells.most(isPinyinWithTones) ||
            (cells.most(isPinyin) && (cells.share(isPinyinWithTones) > 0.3 || readsTheWords(column))))
            return unlessTaken(Column::Pinyin);
        return std::nullopt;
    }

    bool holdsOnlyLevels(std::size_t column) const {
        bool only = m_cells[column].all(isLevel);
        // A list sorted by frequency may start with hundreds of ones.
        if (only && m_rows.size() + m_heading.rows == sampleSize)
            m_table.forEachRow([&](const TableRow& row) {
                only = column >= row.cells.size() || !isNumeric(row.cells[column]) || isLevel(row.cells[column]);
                return only;
            });
        return only;
    }

    bool looksLikeLevels(std::size_t column) const {
        const Cells& cells = m_cells[column];
        const auto filledColumns = std::ranges::count_if(m_cells, [](const Cells& other) { return other.size() > 0; });
        const bool besideTags = column + 1 < m_cells.size() && m_cells[column + 1].all(isJiebaTag);
        const bool ofHsk = cells.all([](std::string_view cell) { return levelOf(cell) <= "6"; });
        return !besideTags && holdsOnlyLevels(column) &&
               (column < m_word || (ofHsk && filledColumns > 2) || (cells.repeats() && cells.size() >= 8) ||
                (cells.distinct() < cells.size() && cells.ascends()));
    }

    std::optional<Column> kindOfNumber(std::size_t column) {
        const Cells& cells = m_cells[column];
        if (cells.share([](std::string_view cell) { return isNumeric(cell) || isLevel(cell); }) < 0.5)
            return std::nullopt;
        const auto doubt = [&](const QString& sentence) { m_doubts << sentence.arg(column + 1); };
        if (cells.size() >= (column < m_word ? 2U : 5U) && cells.count()) {
            doubt(Files::tr("Column %1 counts up, so it was read as row numbers, not as frequencies or levels."));
            return Column::Ignored;
        }
        if (!has(Column::Category) && looksLikeLevels(column)) {
            doubt(Files::tr("Column %1 has only numbers from 1 to 9, so it was read as levels, not as frequencies."));
            return Column::Category;
        }
        if (!has(Column::Frequency) && cells.all(isLevel))
            doubt(Files::tr("Column %1 was read as frequencies, but its small numbers could be levels."));
        return unlessTaken(Column::Frequency);
    }

    Column glossOrCategory(std::size_t column) {
        const Cells& cells = m_cells[column];
        if (!header(column).empty() && has(Column::Gloss))
            return Column::Ignored;
        const bool namesLevels =
            cells.all([](std::string_view cell) { return asciiLowercase(cell.substr(0, 3)) == "hsk"; });
        if (namesLevels || (cells.repeats() && cells.areShort())) {
            if (!has(Column::Category) && !namesLevels)
                m_doubts << Files::tr("Column %1 repeats a few values, so it was read as categories, not as glosses.")
                                .arg(column + 1);
            return unlessTaken(Column::Category);
        }
        return Column::Gloss;
    }

    void doubtTheShape() {
        if (m_heading.header || m_rows.empty())
            return;
        const auto isBare = [](const SampleRow& row) { return filledCells(row) <= 1; };
        if (m_rows.size() > 2 && isBare(m_rows[0]) && std::ranges::none_of(m_rows.subspan(1), isBare))
            m_doubts << Files::tr("Line %1 alone has a single cell. It was read as a word, but could be a title.")
                            .arg(m_rows[0].line);
        std::size_t likeWords = 0;
        for (std::size_t column = 0; column < m_roles.size(); ++column)
            likeWords +=
                m_roles[column] == Column::Gloss && m_cells[column].most(hasHan) && m_cells[column].areShort() ? 1 : 0;
        if (std::ranges::count(m_roles, Column::Gloss) > 2 || likeWords > 1)
            m_doubts << Files::tr("Only column %1 was read as words. If all of them are, choose the format terms.")
                            .arg(m_word + 1);
    }

    const Table& m_table;
    Heading m_heading;
    Rows m_rows;
    std::vector<Cells> m_cells;
    std::vector<std::optional<Column>> m_roles;
    std::size_t m_word = 0;
    QStringList m_doubts;
};

} // namespace

std::optional<std::string_view> levelOf(std::string_view cell) {
    constexpr std::string_view levels = "123456789";
    if (cell == "7-9")
        return cell;
    std::string_view rest = cell.substr(std::min<std::size_t>(1, cell.size()));
    const bool othersFollow = (takePrefix(rest, "(") || takePrefix(rest, "（")) && !rest.empty() && isDigit(rest[0]);
    const double number = parseNumber(othersFollow ? cell.substr(0, 1) : cell).value_or(0);
    if (number < 1 || number > 9 || number != std::floor(number))
        return std::nullopt;
    return levels.substr(static_cast<std::size_t>(number) - 1, 1);
}

ColumnGuess guessColumns(const Table& table, std::span<const SampleRow> sample) {
    return Guesser(table, sample).guess();
}

} // namespace hansift::formats
