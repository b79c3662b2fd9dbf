#pragma once

#include "app/viewer/background.h"

#include <QTimer>

namespace hansift {

/// Of the sizes and times of some files. It tells whether one of them has changed, come or gone.
enum class Stamp : std::size_t {};
Stamp stampOf(const QStringList& paths, const std::stop_token& stop = {});

/// Looks at files now and then. QFileSystemWatcher can take only so many, and forgets those that are replaced or gone.
class InputWatcher : public QObject {
    Q_OBJECT

public:
    InputWatcher();

    /// In place of any others.
    void watch(const QStringList& paths, Stamp stamp);
    void stop() { watch({}, {}); }
    void lookNow();

signals:
    /// Comes once, when the files have come to rest: an editor saves in several steps.
    void changed();

private:
    void judge(Stamp seen);
    void lookLater();

    QStringList m_paths;
    Stamp m_original{};
    Stamp m_lastSeen{};
    QTimer m_pause;
    BackgroundRunner m_looking;
};

} // namespace hansift
