#pragma once

#include "app/viewer/sort_and_filter.h"

#include <QAbstractTableModel>

namespace hansift {

/// Some rows of a sheet, in some order.
class ResultModel : public QAbstractTableModel {
public:
    void setRows(std::shared_ptr<const ResultTable> table, std::vector<u32> rows);
    const std::shared_ptr<const ResultTable>& table() const { return m_table; }
    const std::vector<u32>& rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(const QModelIndex& index) const;

    std::shared_ptr<const ResultTable> m_table;
    std::vector<u32> m_rows;
};

} // namespace hansift
