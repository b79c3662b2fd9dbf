#include "app/base/file_messages.h"
#include "app/io/cells/number_format.h"
#include "app/io/cells/workbook.h"
#include "app/io/xml.h"

#include <QHash>

#include <map>

namespace hansift::cells {
namespace {

using formats::Xml;

constexpr const char* workbookPart = "xl/workbook.xml";

/// Excel writes a control character as _x000D_.
std::string unescaped(const QString& text) {
    constexpr qsizetype length = 7;
    QString result;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QStringView escape = QStringView(text).mid(i, length);
        bool ok = escape.size() == length && escape.startsWith(u"_x") && escape.endsWith(u'_');
        const char16_t code = ok ? escape.sliced(2, 4).toUShort(&ok, 16) : 0;
        result += ok ? QChar(code) : text[i];
        i += ok ? length - 1 : 0;
    }
    return result.toStdString();
}

/// The runs of a string or the value of a cell, up to the end of `element`, without phonetic guides.
std::string takeValue(Xml& xml, QStringView element) {
    QString text;
    while (xml.next() && !xml.ends(element)) {
        if (xml.starts(u"rPh"))
            xml.skip();
        else if (xml.starts(u"t") || xml.starts(u"v"))
            text += xml.takeText();
    }
    return text.contains(u"_x") ? unescaped(text) : text.toStdString();
}

/// 0 for "A7", and 26 for "AA7". Anything far to the right is maxColumns.
std::size_t columnOf(QStringView reference) {
    std::size_t number = 0;
    for (const QChar letter : reference)
        if (letter >= u'A' && letter <= u'Z')
            number = std::min(number * 26 + static_cast<std::size_t>(letter.unicode() - u'A' + 1), maxColumns + 1);
    return std::max<std::size_t>(number, 1) - 1;
}

/// A cell that is merged down over several rows, as the name of a group often is, holds for each.
class MergedCells {
public:
    MergedCells() = default;
    explicit MergedCells(const QByteArray& sheet) {
        const auto rowOf = [](QStringView cell) {
            return QStringView(std::ranges::find_if(cell, [](QChar c) { return c.isDigit(); }), cell.end()).toUInt();
        };
        if (!sheet.contains("mergeCell "))
            return;
        for (Xml xml(sheet); xml.next();)
            if (const QStringList ends = xml.starts(u"mergeCell") ? xml.attribute(u"ref").split(u':') : QStringList();
                ends.size() == 2)
                m_lastRows[{rowOf(ends[0]), columnOf(ends[0])}] = rowOf(ends[1]);
    }

    /// Takes each row from the top.
    void fillIn(u32 row, std::vector<std::string>& cells) {
        std::erase_if(m_open, [row](const auto& cell) { return cell.second.lastRow < row; });
        for (const auto& [column, cell] : m_open) {
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = cell.text;
        }
        for (std::size_t column = 0; column < cells.size() && !m_lastRows.empty(); ++column)
            if (const auto merged = m_lastRows.find({row, column});
                merged != m_lastRows.end() && cells[column].size() <= longestValue)
                m_open[column] = {merged->second, cells[column]};
    }

private:
    /// A longer text is a remark, which should not be copied to every row.
    static constexpr std::size_t longestValue = kibibyte;

    struct Cell {
        u32 lastRow;
        std::string text;
    };

    std::map<std::pair<u32, std::size_t>, u32> m_lastRows; ///< By the first row and the column.
    std::map<std::size_t, Cell> m_open;
};

/// The number format of each style, by the style's index.
std::vector<NumberFormat> readStyles(ZipArchive& package) {
    constexpr const char* stylesPart = "xl/styles.xml";
    std::vector<NumberFormat> styles;
    if (!package.contains(stylesPart))
        return styles;
    QHash<int, NumberFormat> custom;
    bool inCellStyles = false;
    for (Xml xml(package.read(stylesPart)); xml.next() && !xml.ends(u"cellXfs");) {
        inCellStyles = inCellStyles || xml.starts(u"cellXfs");
        if (xml.starts(u"numFmt")) {
            custom[xml.attribute(u"numFmtId").toInt()] = NumberFormat(xml.attribute(u"formatCode"));
        } else if (inCellStyles && xml.starts(u"xf")) {
            const int id = xml.attribute(u"numFmtId").toInt();
            styles.push_back(custom.value(id, NumberFormat::builtIn(id)));
        }
    }
    return styles;
}

class Workbook {
public:
    struct Sheet {
        QString name;
        QString part;
    };

    explicit Workbook(ZipArchive& package) : m_styles(readStyles(package)) {
        QHash<QString, QString> sheetParts;
        for (const formats::Relationship& relationship : formats::relationshipsOf(package, workbookPart))
            if (relationship.kind == u"worksheet")
                sheetParts[relationship.id] = relationship.part;
        for (Xml xml(package.read(workbookPart)); xml.next();) {
            if (xml.starts(u"workbookPr"))
                m_datesFrom1904 = xml.attribute(u"date1904") == u"1" || xml.attribute(u"date1904") == u"true";
            else if (xml.starts(u"sheet") && sheetParts.contains(xml.attribute(u"id")) &&
                     !xml.attribute(u"state").endsWith(u"idden"))
                m_sheets.push_back({xml.attribute(u"name"), sheetParts.take(xml.attribute(u"id"))});
        }
        if (sheetParts.empty() && m_sheets.empty())
            m_sheets.push_back({{}, "xl/worksheets/sheet1.xml"});

        constexpr const char* stringsPart = "xl/sharedStrings.xml";
        if (package.contains(stringsPart))
            for (Xml xml(package.read(stringsPart)); xml.next();)
                if (xml.starts(u"si"))
                    m_strings.push_back(takeValue(xml, u"si"));
    }

    const std::vector<Sheet>& sheets() const { return m_sheets; }

    void readSheet(const QByteArray& sheet, const RowVisitor& visit) {
        MergedCells merged(sheet);
        CellRow row;
        for (Xml xml(sheet); xml.next();) {
            if (!xml.starts(u"row"))
                continue;
            row.start(std::max(xml.attribute(u"r").toUInt(), row.line + 1));
            std::vector<std::string> cells = takeCells(xml);
            if (std::ranges::any_of(cells, &std::string::size))
                merged.fillIn(row.line, cells);
            for (std::size_t column = 0; column < cells.size(); ++column)
                row.set(column, cells[column]);
            if (!row.cells.empty())
                visit(row);
        }
    }

private:
    /// All cells past the limit fall into the first column beyond it.
    std::vector<std::string> takeCells(Xml& xml) {
        std::vector<std::string> cells;
        while (xml.next() && !xml.ends(u"row")) {
            if (!xml.starts(u"c"))
                continue;
            const std::size_t column = std::min(std::max(columnOf(xml.attribute(u"r")), cells.size()), maxColumns);
            cells.resize(column + 1);
            if (std::string text = takeCell(xml); !text.empty())
                cells[column] = std::move(text);
        }
        return cells;
    }

    std::string takeCell(Xml& xml) {
        const QString type = xml.attribute(u"t");
        const std::size_t style = xml.attribute(u"s").toUInt();
        std::string value = takeValue(xml, u"c");
        if (value.empty() || type == u"e") // An error, such as #N/A.
            return {};
        if (type == u"s")
            return sharedString(value);
        if (type == u"b")
            return value == "0" ? "FALSE" : "TRUE";
        bool isNumber = type.isEmpty() || type == u"n";
        const double number = isNumber ? QByteArrayView(value).toDouble(&isNumber) : 0;
        if (!isNumber)
            return value;
        return (style < m_styles.size() ? m_styles[style] : NumberFormat()).show(number, m_datesFrom1904);
    }

    const std::string& sharedString(const std::string& number) {
        bool ok = false;
        const qulonglong index = QByteArrayView(number).toULongLong(&ok);
        if (!ok || index >= m_strings.size())
            throw damaged(Files::tr("the text of a cell is missing"));
        // Each use is a copy, so a small file could ask for any amount of them.
        m_copiedBytes += m_strings[index].size();
        if (m_copiedBytes > 2 * maxUnpackedBytes)
            throw tooLarge();
        return m_strings[index];
    }

    std::vector<NumberFormat> m_styles;
    bool m_datesFrom1904 = false;
    std::vector<Sheet> m_sheets;
    std::vector<std::string> m_strings;
    std::size_t m_copiedBytes = 0;
};

} // namespace

bool isXlsx(const ZipArchive& package) {
    return package.contains(workbookPart);
}

void readXlsx(ZipArchive& package, const SheetVisitor& visit) {
    Workbook workbook(package);
    for (const Workbook::Sheet& sheet : workbook.sheets())
        workbook.readSheet(package.read(sheet.part), visit(sheet.name));
}

} // namespace hansift::cells
