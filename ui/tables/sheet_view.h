#pragma once

#include "app/session/background.h"
#include "ui/tables/sheet_model.h"

#include <QTableView>
#include <QTimer>

namespace hansift {

/// Shows a sheet. Making, filtering and sorting it all happen in the background.
class SheetView : public QTableView {
    Q_OBJECT

public:
    using MakeSheet = std::function<Sheet(const std::stop_token&)>;

    SheetView();

    /// Keeps the order if the new sheet has the same fields.
    void load(MakeSheet make);
    /// Shows a message in place of the rows, until the next sheet has come.
    void showOnly(const QString& message);
    /// The same, but only after a moment, so that a quick run causes no flicker and keeps the place.
    void expire(const QString& message);
    void setFilter(const QString& filter);
    const SheetModel& sheetModel() const { return m_model; }
    /// While another sheet is on its way, the rows are of an older run.
    bool isCurrent() const { return m_model.sheet() && !m_expiry.isActive(); }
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
    QTimer m_expiry;
    Background m_arranging;
};

} // namespace hansift
