#pragma once

#include "app/project/preferences.h"
#include "app/viewer/session.h"

#include <QWidget>

class QBoxLayout;
class QFrame;
class QPushButton;

namespace hansift {

/// What a newcomer sees: where to drop things, samples to try, and recent work.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Session& session, const Preferences& preferences);

    /// Lights up the drop area at a point, if there is one, and tells what it is for.
    std::optional<FileRole> aimAt(QPoint point);

signals:
    void filesWanted(hansift::FileRole role);
    void folderWanted();
    void pasteWanted();

protected:
    void showEvent(QShowEvent*) override;

private:
    QPushButton* makeSampleButton(const QString& title, const QString& dictionary, const QString& text,
                                  std::optional<Mode> mode);

    Session& m_session;
    const Preferences& m_preferences;
    QFrame* m_listArea;
    QFrame* m_textArea;
    QBoxLayout* m_recent;
};

} // namespace hansift
