#include "app/viewer/result_table.h"

#include "app/base/strings.h"

#include <memory_resource>

namespace hansift {
namespace {

using Kind = ResultTable::Kind;

/// In small letters, and for pinyin without tones and spaces.
std::string comparable(std::string_view text, Kind kind) {
    if (kind != Kind::Pinyin)
        return strings::asciiLowercase(text);
    QString letters = strings::toQString(text).normalized(QString::NormalizationForm_D).toLower();
    return letters.removeIf([](QChar c) { return c.isMark() || c.isSpace(); }).toStdString();
}

Cell toCell(const ResultTable::Value& value) {
    return std::visit([](const auto& held) { return Cell(held); }, value);
}

/// A million keys take half the memory in one `pool` that they would as strings.
Cell sortKey(const ResultTable::Field& field, u32 row, std::pmr::memory_resource& pool) {
    const ResultTable::Value value = field.value(row);
    const auto* text = std::get_if<std::string>(&value);
    if (!text)
        return toCell(value);
    std::string key = comparable(*text, field.kind);
    if (field.kind == Kind::LeadingProse)
        std::ranges::reverse(key);
    auto* const pooled = static_cast<char*>(pool.allocate(key.size() + 1, 1));
    return std::string_view(pooled, std::ranges::copy(key, pooled).out);
}

std::vector<u32> filtered(const ResultTable& table, const QString& filter, const std::stop_token& stop) {
    std::vector<std::pair<const ResultTable::Field*, std::string>> needles;
    for (const ResultTable::Field& field : table.fields)
        if (field.kind != Kind::Number)
            needles.emplace_back(&field, comparable(filter.trimmed().toStdString(), field.kind));
    const bool takesAll = filter.trimmed().isEmpty();
    std::vector<u32> rows;
    for (u32 row = 0; row < table.rowCount && !stop.stop_requested(); ++row) {
        const auto isInField = [row](const auto& needle) {
            const auto& [field, text] = needle;
            return strings::contains(comparable(std::get<std::string>(field->value(row)), field->kind), text);
        };
        if (takesAll || std::ranges::any_of(needles, isInField))
            rows.push_back(row);
    }
    return rows;
}

} // namespace

std::vector<u32> arrange(const ResultTable& table, const Arrangement& arrangement, const std::stop_token& stop) {
    std::vector<u32> rows = filtered(table, arrangement.filter, stop);
    if (!arrangement.sortField || *arrangement.sortField >= table.fields.size())
        return rows;
    std::pmr::monotonic_buffer_resource pool;
    std::vector<Cell> keys(table.rowCount);
    for (const u32 row : rows) {
        if (stop.stop_requested())
            return {};
        keys[row] = sortKey(table.fields[*arrangement.sortField], row, pool);
    }
    std::ranges::stable_sort(
        rows, [&](u32 a, u32 b) { return arrangement.isDescending ? keys[b] < keys[a] : keys[a] < keys[b]; });
    return rows;
}

QString toClipboardText(const ResultTable& table, std::span<const u32> rows) {
    QString lines;
    for (const u32 row : rows) {
        QStringList cells;
        for (const ResultTable::Field& field : table.fields) {
            const ResultTable::Value value = field.value(row);
            if (const auto* text = std::get_if<std::string>(&value))
                cells << strings::toQString(*text).simplified();
            else if (const auto* count = std::get_if<u64>(&value))
                cells << QString::number(*count);
            else
                cells << QString::number(std::get<double>(value), 'f', 1);
            // A spreadsheet would take it for a formula.
            if (!cells.back().isEmpty() && QStringView(u"=+-@").contains(cells.back().front()))
                cells.back().prepend(u'\'');
        }
        lines += cells.join(u'\t') + u'\n';
    }
    return lines;
}

void writeSheet(const ResultTable& table, std::span<const u32> rows, OutputFormat format, Destination& destination,
                const QStringList& unread) {
    std::vector<ResultTable::Field> fields = table.fields;
    fields.insert(fields.end(), table.fileFields.begin(), table.fileFields.end());
    FieldNames keys;
    for (const ResultTable::Field& field : fields)
        keys.push_back(field.key);
    const auto writer = makeTableWriter(format, keys, destination);
    std::vector<ResultTable::Value> values(keys.size());
    std::vector<Cell> cells(keys.size());
    for (const u32 row : rows) {
        for (std::size_t field = 0; field < keys.size(); ++field)
            cells[field] = toCell(values[field] = fields[field].value(row));
        writer->add(cells);
    }
    writer->finish(unread);
}

} // namespace hansift
