#pragma once

#include "app/viewer/session.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QLabel;
class QToolButton;

namespace hansift {

/// One list or text in the side panel: what it was taken for, and the means to change that.
class FileCard : public QFrame {
    Q_OBJECT

public:
    explicit FileCard(Session& session);

    /// Of Project::lists; without one, the built-in dictionary where it stands in for them.
    void showList(std::optional<std::size_t> index);
    void showText(const QString& path);

signals:
    void layoutWanted(const QString& path);

private:
    void showFile(const QString& path, FileRole role);
    void showFacts(const QString& amount, const QStringList& guess, const QString& trouble, const char* kind = "");
    void editList(const std::function<void(ListChoice&)>& change);
    void setRole(FileRole role);
    void remove();

    Session& m_session;
    QString m_path;
    std::optional<std::size_t> m_list;
    QCheckBox* m_isOn;
    QToolButton* m_hue;
    QLabel* m_name;
    QToolButton* m_layout;
    QToolButton* m_remove;
    QComboBox* m_role;
    QLabel* m_amount;
    QLabel* m_guess;
    QLabel* m_trouble;
};

} // namespace hansift
