#pragma once

#include "app/viewer/session.h"
#include "ui/tables/result_view.h"

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QTabBar;

namespace hansift {

class Exporter;
class ListEditor;
class NoticeBar;

/// The tables of the latest run, a tab for each.
class TablesPane : public QFrame {
    Q_OBJECT

public:
    enum class Tab { Entries, UnknownWords, NotFound, Categories, InContext, Files, ByFile };

    TablesPane(Session& session, NoticeBar& notices, Exporter& exporter, ListEditor& listEditor);

    void open(Tab tab);
    void showInContext(std::optional<EntryId> entry);
    void startFiltering();
    void copy();
    void exportTable();

signals:
    void chosen(const hansift::ResultTable::Target& target);
    void layoutWanted(const QString& path);

private:
    Tab tab() const;
    QStringList titles() const;
    QString titleOf(Tab tab) const { return titles()[indexOf(tab)]; }
    void showResults();
    void load();
    void showRemark();
    void addFileActions(QMenu& menu, const QString& path);
    void showMenu(QPoint point);

    Session& m_session;
    NoticeBar& m_notices;
    Exporter& m_exporter;
    ListEditor& m_listEditor;
    QTabBar* m_tabs;
    QLineEdit* m_filter;
    ResultView* m_view;
    QLabel* m_remark;
    QPushButton* m_allEntries;
    QWidget* m_footer;
    std::optional<EntryId> m_contextEntry;
};

} // namespace hansift
