#pragma once

#include "app/viewer/session.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace hansift {

/// Says what the session is doing or has found, and lets the user cancel.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Session& session);

private:
    void refresh();
    QString summary() const;

    Session& m_session;
    QLabel* m_summary;
    QLabel* m_timing;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
};

} // namespace hansift
