#include "ui/tables/sheet_model.h"

#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/wording.h"

namespace hansift {
namespace {

using enum Sheet::Kind;

QVariant alignmentOf(Sheet::Kind kind) {
    return QVariant::fromValue(Qt::AlignVCenter |
                               (kind == Number || kind == LeadingProse ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void SheetModel::setRows(std::shared_ptr<const Sheet> sheet, std::vector<u32> rows) {
    beginResetModel();
    m_sheet = std::move(sheet);
    m_rows = std::move(rows);
    endResetModel();
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_sheet ? 0 : static_cast<int>(m_sheet->fields.size());
}

QString SheetModel::textAt(const QModelIndex& index) const {
    const Sheet::Value value = m_sheet->fields[index.column()].value(m_rows[index.row()]);
    if (const auto* count = std::get_if<u64>(&value))
        return Wording::number(*count);
    if (const auto* share = std::get_if<double>(&value))
        return Wording::percent(*share);
    return QString::fromStdString(std::get<std::string>(value)).simplified();
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    const Sheet::Kind kind = m_sheet->fields[index.column()].kind;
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

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    const Sheet::Field& field = m_sheet->fields[section];
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(field.kind);
    return role == Qt::DisplayRole ? field.title : QVariant();
}

} // namespace hansift
