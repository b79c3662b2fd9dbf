#pragma once

#include "app/session/background.h"
#include "ui/tables/sheet_model.h"

#include <QTableView>

namespace hansift {

/// Shows a sheet. Making, filtering and sorting it all happen in the background.
class SheetView : public QTableView {
    Q_OBJECT

public:
    using MakeSheet = std::function<Sheet(const std::stop_token&)>;

    SheetView();

    /// Keeps the order and the scroll position if the new sheet has the same fields.
    void load(MakeSheet make);
    /// Shows a message in place of the rows, until the next sheet has come.
    void showOnly(const QString& message);
    void setFilter(const QString& filter);
    const SheetModel& sheetModel() const { return m_model; }
    std::vector<u32> selectedRows() const;

signals:
    void arranged();
    void chosen(const hansift::Sheet::Target& target);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void sortBy(int field);
    void rearrange();
    void present(const std::shared_ptr<const Sheet>& sheet, std::vector<u32> rows);
    void fitColumns();
    void choose(const QModelIndex& index);

    SheetModel m_model;
    Arrangement m_arrangement;
    std::vector<std::string> m_keys;
    QString m_message;
    MakeSheet m_make; ///< Until its sheet has come.
    Background m_arranging;
};

} // namespace hansift
