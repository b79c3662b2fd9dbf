#pragma once

#include "app/viewer/session.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QTableWidget;

namespace hansift {

/// Shows how a list, a text or a folder is read, with a preview. Each change takes effect at once.
class LayoutDialog : public QDialog {
    Q_OBJECT

public:
    LayoutDialog(Session& session, const QString& path, QWidget* parent);

private:
    const ListChoice* list() const;
    void editList(const std::function<void(ListSource&)>& change);
    void applyChoices();
    void applyColumns();
    void showChoices(const TextLayout& chosen, const TextLayout& used);
    void showList();
    void showPreview(const std::vector<QStringList>& rows, const std::vector<ColumnRole>& columns);
    void showCategories(const QStringList& all, const QStringList& taken);
    void showText();

    Session& m_session;
    QString m_path;
    QComboBox* m_format;
    QComboBox* m_encoding;
    QTableWidget* m_preview;
    QListWidget* m_categories;
    QWidget* m_categoryColumn;
    QLabel* m_notes;
    BackgroundRunner m_previewing;
};

} // namespace hansift
