#include "app/lexicon/grid/grid.h"

#include "app/base/file_messages.h"
#include "app/io/cells/tree.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/grid/column_roles.h"
#include "app/lexicon/grid/column_sample.h"

namespace hansift::formats {
namespace {

using namespace strings;

constexpr std::size_t maxGridBytes = 4 * maxUnpackedBytes;

bool isCommentRow(const GridRow& row) {
    const auto isRule = [](std::string_view cell) { return cell.find_first_not_of("-:") == std::string_view::npos; };
    if (row.width > 1 && row.cells().back().size() >= 3 && std::ranges::all_of(row.cells(), isRule))
        return true; // Under the header of a table in Markdown.
    return isComment(row[0]) && (row[0] != "#" || row.width == 1);
}

template <class Predicate>
void removeAs(Remark remark, std::vector<GridRow>& rows, RowCollector& entries, const Predicate& fits) {
    std::erase_if(rows, [&](const GridRow& row) {
        const bool found = fits(row);
        if (found)
            entries.remark(remark, row.line);
        return found;
    });
}

/// Takes away a sentence or two that stand alone under a table, such as its source.
GridRows withoutFootnotes(GridRows rows, RowCollector& entries) {
    constexpr std::size_t longestSummary = 5;
    const auto isNote = [](const GridRow& row) {
        const std::string_view text = row.firstFilled();
        return row.filledCells() == 1 && hasHan(text) && (isProse(text) || contains(text, "："));
    };
    std::size_t end = rows.size();
    while (end > 0 && isNote(rows[end - 1]))
        --end;
    if (end == 0 || rows[end - 1].filledCells() == 1)
        end = rows.size();
    // A summary starts as 共1664条 does.
    for (std::size_t i = std::max<std::size_t>(end, longestSummary + 1) - longestSummary; i < end; ++i)
        if (std::string_view text = rows[i].firstFilled(); takePrefix(text, "共") && !text.empty() && isDigit(text[0]))
            end = i;
    for (const GridRow& note : rows.subspan(end))
        entries.remark(Remark::Comment, note.line);
    return rows.first(end);
}

std::vector<QStringList> previewOf(GridRows rows, std::size_t width) {
    std::vector<QStringList> preview;
    for (const GridRow& row : rows.first(std::min(rows.size(), previewRows))) {
        QStringList& cells = preview.emplace_back();
        for (std::size_t column = 0; column < width; ++column)
            cells << toQString(replaced(row[column], cells::valueSeparator, "; "));
    }
    return preview;
}

/// Whether the list is evidently a syllabus, in which 你/妳 is two words.
bool hasLevelsOrReadings(const GridSyntax& syntax, const ColumnRoles& roles, GridRows body,
                         std::span<const Section> sections) {
    const auto namesLevel = [](std::string_view name) {
        const std::string lower = asciiLowercase(name);
        return isLevel(name) ||
               std::ranges::any_of(std::array{"hsk", "tocfl", "level", "lesson", "级", "級", "课", "課"},
                                   [&](const char* part) { return contains(lower, part); });
    };
    const std::vector<GridRow> sample = sampleOf(body);
    return ColumnSample(sample, roles.first(ColumnRole::Pinyin)).size() > 0 ||
           ColumnSample(sample, roles.first(ColumnRole::Category)).most(namesLevel) ||
           namesLevel(sections.empty() ? syntax.category : sections.back().name);
}

void readTable(const GridSyntax& syntax, GridRows rows, std::span<const Section> sections, RowCollector& entries) {
    ColumnRoles roles = guessRoles(syntax, rows);
    const GridRows body = rows.subspan(roles.header.rows);
    if (const auto requested = syntax.showsColumns ? entries.overrule(roles.columns) : std::nullopt) {
        const bool keepsWords = std::ranges::equal(*requested, roles.columns, [](ColumnRole a, ColumnRole b) {
            return (a == ColumnRole::Word) == (b == ColumnRole::Word);
        });
        roles = keepsWords ? roles : ColumnRoles{roles.header};
        roles.columns = *requested;
    }
    if (!entries.hasRequestedColumns())
        for (const QString& doubt : roles.doubts)
            entries.note(doubt);
    if (!roles.header.isSure)
        for (const GridRow& row : rows.first(roles.header.rows))
            entries.remark(Remark::Heading, row.line);
    if (syntax.showsColumns)
        entries.describeTable(roles.columns, previewOf(body, roles.columns.size()));

    const bool isNamed =
        columnNamed(roles.header[roles.first(ColumnRole::Word)]) == ColumnRole::Word && roles.columns.size() > 1;
    entries.follow(
        {.trust = isNamed ? std::max(syntax.trust, Trust::Named) : syntax.trust,
         .zeroForcesSplit = syntax.zeroForcesSplit,
         .isSyllabus = hasLevelsOrReadings(syntax, roles, body, sections),
         .namesFrequencies = columnNamed(roles.header[roles.first(ColumnRole::Frequency)]) == ColumnRole::Frequency});
    convertRows(syntax, roles, body, sections, entries);
}

} // namespace

void Grid::add(u32 line, std::span<const std::string_view> cells) {
    while (!cells.empty() && cells.back().empty())
        cells = cells.first(cells.size() - 1);
    if (cells.empty())
        return;
    auto* const stored = std::pmr::polymorphic_allocator<std::string_view>(m_memory.get()).allocate(cells.size());
    m_bytes += cells.size_bytes();
    for (std::string_view* next = stored; std::string_view cell : cells) {
        const std::less<> before;
        if (!cell.empty() &&
            (before(cell.data(), m_text.data()) || !before(cell.data(), m_text.data() + m_text.size()))) {
            auto* const copy = static_cast<char*>(m_memory->allocate(cell.size(), 1));
            cell = {copy, cell.copy(copy, cell.size())};
            m_bytes += cell.size();
        }
        std::construct_at(next++, cell);
    }
    if (m_bytes > maxGridBytes)
        throw tooLarge();
    if (m_rows.size() > maxEntries)
        throw tooManyEntries();
    m_rows.push_back({stored, static_cast<u32>(cells.size()), line});
}

cells::RowVisitor Grid::collector() {
    return [this](const cells::CellRow& row) {
        add(row.line, row.cells);
        if (row.lostColumns && m_firstLineTooWide == 0)
            m_firstLineTooWide = row.line;
    };
}

void Grid::read(RowCollector& entries) && {
    if (m_firstLineTooWide != 0)
        entries.note(Files::tr("Only the first %1 columns were read; line %2 has more.")
                         .arg(cells::maxColumns)
                         .arg(m_firstLineTooWide));
    if (!m_rows.empty() && m_syntax.mayBeExport && columnsOfExport(m_rows[0].cells())) {
        m_syntax.hasOnlyEntries = true;
        m_syntax.trust = Trust::Verbatim;
    }
    if (m_syntax.hasOnlyEntries) {
        if (!m_rows.empty())
            readTable(m_syntax, m_rows, {}, entries);
        return;
    }

    // A line such as "## 技术" is a comment only if it heads no section.
    // A # alone is a comment only beside another, since lists of stop words have it too.
    bool followsComment = false;
    removeAs(Remark::Comment, m_rows, entries, [&](const GridRow& row) {
        const bool isWord = row[0] == "#" && row.width == 1 && !followsComment && row.line > 1;
        followsComment = !isWord && isCommentRow(row);
        return followsComment && !row[0].starts_with("##");
    });
    const std::vector<Section> sections = takeSections(m_rows, entries);
    removeAs(Remark::Comment, m_rows, entries, [](const GridRow& row) { return row[0].starts_with("##"); });
    if (!m_syntax.columns.empty() &&
        m_syntax.columns[0] == ColumnRole::Word) { // Lines of one word have no totals or tables.
        if (!m_rows.empty())
            readTable(m_syntax, m_rows, sections, entries);
        return;
    }
    const std::vector<GridRow> rows = withoutTotals(m_rows, entries);
    for (GridRows rest = withoutFootnotes(rows, entries); !rest.empty();) {
        const GridRows table = firstTable(rest);
        readTable(m_syntax, table, sections, entries);
        rest = rest.subspan(table.size());
    }
}

} // namespace hansift::formats
