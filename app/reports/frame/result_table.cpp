#include "app/reports/frame/result_table.h"

namespace hansift {

Failure noSuchField(const QString& key, const FieldNames& keys) {
    constexpr std::size_t mostNamed = 30;
    QStringList names;
    for (const std::string& name : std::span(keys).first(std::min(keys.size(), mostNamed)))
        names << QString::fromStdString(name);
    names.removeDuplicates();
    return Failure(Reports::tr("This table has no field \"%1\".").arg(key),
                   Reports::tr("Among those that it has: %1.").arg(names.join(", ")));
}

void ResultTable::write(std::span<const u32> rows, OutputFormat format, Destination& destination,
                        const QStringList& unread) const {
    const auto writer = makeTableWriter(format, keysOf(fields), destination);
    std::vector<Value> values(fields.size());
    std::vector<Cell> cells(fields.size());
    for (const u32 row : rows) {
        for (std::size_t field = 0; field < fields.size(); ++field)
            cells[field] = cellOf(values[field] = fields[field].value(row));
        writer->add(cells);
    }
    writer->finish(unread);
}

} // namespace hansift
