#pragma once

#include "ui/panel/file_card.h"

class QBoxLayout;
class QMenu;
class QPushButton;

namespace hansift {

/// The lists, the texts and the options of the work.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(Session& session);

    void showLayoutOf(const QString& path);

signals:
    void filesWanted(hansift::FileRole role);
    void folderWanted();
    void pasteWanted();

private:
    void fillListMenu(QMenu& menu);
    void refresh();
    /// Cards are kept, so that the keyboard's focus stays where it is.
    void setCardCount(QBoxLayout& cards, std::size_t count);

    Session& m_session;
    QBoxLayout* m_lists;
    QBoxLayout* m_texts;
    QLabel* m_moreTexts;
    QPushButton* m_removeTexts;
};

} // namespace hansift
