#include "ui/tables/result_model.h"

#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/wording.h"

namespace hansift {
namespace {

using enum ResultTable::Kind;

QVariant alignmentOf(ResultTable::Kind kind) {
    return QVariant::fromValue(Qt::AlignVCenter |
                               (kind == Number || kind == LeadingProse ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void ResultModel::setRows(std::shared_ptr<const ResultTable> table, std::vector<u32> rows) {
    beginResetModel();
    m_table = std::move(table);
    m_rows = std::move(rows);
    endResetModel();
}

int ResultModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ResultModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_table ? 0 : static_cast<int>(m_table->fields.size());
}

QString ResultModel::textAt(const QModelIndex& index) const {
    const ResultTable::Value value = m_table->fields[index.column()].value(m_rows[index.row()]);
    if (const auto* count = std::get_if<u64>(&value))
        return Wording::number(*count);
    if (const auto* share = std::get_if<double>(&value))
        return Wording::percent(*share);
    return QString::fromStdString(std::get<std::string>(value)).simplified();
}

QVariant ResultModel::data(const QModelIndex& index, int role) const {
    const ResultTable::Kind kind = m_table->fields[index.column()].kind;
    switch (role) {
    case Qt::DisplayRole:
        return kind == Path ? Wording::fileName(textAt(index)) : textAt(index);
    case Qt::ToolTipRole:
        return kind == Path || kind == Prose ? plainTip(textAt(index)) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(kind);
    case Qt::ForegroundRole:
        return kind == Headword ? theme().accent : QVariant();
    case Qt::FontRole:
        if (kind == Headword) {
            QFont font;
            font.setPointSizeF(font.pointSizeF() * 1.15);
            return font;
        }
        return kind == Pinyin ? QFont(chineseFontFamilies()) : QVariant();
    default:
        return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    const ResultTable::Field& field = m_table->fields[section];
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(field.kind);
    return role == Qt::DisplayRole ? field.title : QVariant();
}

} // namespace hansift
