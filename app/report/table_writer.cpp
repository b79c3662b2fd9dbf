#include "app/report/table_writer.h"

#include "app/failure.h"
#include "app/report/formats/formats.h"
#include "app/text/strings.h"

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
    if (strings::isAmong(extension.toStdString(),
                         "xls xlsm xlsb ods et doc docx odt rtf wps ppt pptx pdf epub apkg xml "
                         "yaml yml parquet sqlite db dta sav png jpg svg zip gz zst xz 7z"))
        throw Failure(QCoreApplication::translate("TableWriter", "HanSift can't write .%1 files.").arg(extension),
                      QCoreApplication::translate("TableWriter", "Choose .xlsx, .csv or .html instead."));
    return std::nullopt;
}

void checkExtension(const QString& path, Format format) {
    const Format promised = formatOfFile(path).value_or(format);
    if (promised != format && !(promised == Format::Tsv && format == Format::Anki)) // Anki's cards have tabs too.
        throw Failure(
            QCoreApplication::translate("TableWriter", "%1 would hold %2, which its extension doesn't promise.")
                .arg(path, formatName(format)),
            QCoreApplication::translate("TableWriter", "Choose another name, or another format."));
}

void TableWriter::add(std::span<const Cell> cells) {
    encode(cells, m_added, 0);
    if (m_added.size() >= 64 << 10) {
        write(m_added);
        m_added.clear();
    }
}

void TableWriter::finish(const QStringList& unread) {
    write(m_added);
    end(unread);
}

std::unique_ptr<TableWriter> makeTableWriter(Format format, Fields fields, Destination& destination) {
    if (format == Format::Table)
        return makeTerminalWriter(std::move(fields), destination);
    if (format == Format::Xlsx)
        return makeXlsxWriter(fields, destination);
    if (format == Format::Anki)
        return makeAnkiWriter(fields, destination);
    return makeTextWriter(format, fields, destination);
}

} // namespace hansift
