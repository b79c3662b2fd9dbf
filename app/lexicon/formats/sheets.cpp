// Excel's workbooks: a table on each sheet.

#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/grid.h"
#include "app/lexicon/reading/binary_formats.h"

#include <QRegularExpression>

#include <list>

namespace hansift::formats {
namespace {

struct Sheet {
    QString name;
    Grid grid{{.mayBeExport = true}};
};

bool holdsNotes(const Sheet& sheet) {
    static const QRegularExpression names(
        R"((说明|說明|备注|備註|目录|目錄|封面|简介|簡介|须知|須知|版权|版權|来源|來源|更新记录)\W*$|^(read ?me|notes?|about|info|instructions?|licen[cs]e|contents|legend|sources?|changelog)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const auto isNote = [](const GridRow& row) {
        const std::string_view text = row.firstFilled();
        return isProse(text) ||
               (row.filledCells() == 1 && (strings::contains(text, "：") || std::ranges::count(text, ' ') > 4));
    };
    const GridRows rows = sheet.grid.rows();
    return sheet.name.contains(names) ||
           static_cast<std::size_t>(std::ranges::count_if(rows, isNote)) * 2 >= rows.size();
}

} // namespace

void readSheets(const std::function<void(const cells::SheetVisitor&)>& readWorkbook, RowCollector& entries) {
    std::list<Sheet> sheets;
    readWorkbook([&](const QString& name) { return sheets.emplace_back(Sheet{name}).grid.collector(); });
    sheets.remove_if([](const Sheet& sheet) { return sheet.grid.rows().empty(); });

    QStringList listNames;
    QStringList noteNames;
    for (const Sheet& sheet : sheets)
        (holdsNotes(sheet) ? noteNames : listNames) << sheet.name;
    if (!noteNames.empty() && !listNames.empty()) {
        entries.note(Files::tr("These sheets were passed over, as they hold notes: %1.").arg(noteNames.join(", ")));
        sheets.remove_if(holdsNotes);
    }
    if (sheets.size() > 1)
        entries.note(Files::tr("These sheets were read, each as a category where rows name none: %1.")
                         .arg((listNames.empty() ? noteNames : listNames).join(", ")));
    for (Sheet& sheet : sheets) {
        if (sheets.size() > 1)
            sheet.grid.syntax().category = sheet.name.toStdString();
        std::move(sheet.grid).read(entries);
    }
}

} // namespace hansift::formats
