#include "app/report/table_writer.h"

#include "app/failure.h"
#include "app/report/formats/formats.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <array>

namespace hansift {

QString formatName(Format format) {
    return std::array{"table", "tsv", "csv", "jsonl", "xlsx", "html", "anki"}[indexOf(format)];
}

std::optional<Format> formatOfFile(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Format format : {Format::Tsv, Format::Csv, Format::Jsonl, Format::Xlsx, Format::Html, Format::Anki})
        if (extension == formatName(format))
            return format;
    if (extension == "htm")
        return Format::Html;
    if (extension == "json" || extension == "ndjson")
        return Format::Jsonl;
    if (QStringList{"xls", "ods", "doc", "docx", "pdf", "apkg"}.contains(extension))
        throw Failure(QCoreApplication::translate("TableWriter", "HanSift can't write .%1 files.").arg(extension),
                      QCoreApplication::translate("TableWriter", "Choose .xlsx, .csv or .html instead."));
    return std::nullopt;
}

void TableWriter::add(std::span<const Cell> cells) {
    encode(cells, m_added, 0);
    if (m_added.size() >= 64 << 10) {
        write(m_added);
        m_added.clear();
    }
}

void TableWriter::finish() {
    write(m_added);
    end();
}

std::unique_ptr<TableWriter> makeTableWriter(Format format, Fields fields, Destination& destination) {
    if (format == Format::Table)
        return makeTerminalWriter(std::move(fields), destination);
    if (format == Format::Xlsx)
        return makeXlsxWriter(fields, destination);
    return makeTextWriter(format, fields, destination);
}

} // namespace hansift
