#include "app/viewer/input_watcher.h"

#include <QDateTime>
#include <QFileInfo>

namespace hansift {

Stamp stampOf(const QStringList& paths, const std::stop_token& stop) {
    std::size_t hash = 0;
    for (qsizetype index = 0; index < paths.size() && !stop.stop_requested(); ++index) {
        const QFileInfo file(paths[index]);
        hash = qHashMulti(hash, file.size(), file.lastModified());
    }
    return Stamp{hash};
}

InputWatcher::InputWatcher() {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &InputWatcher::lookNow);
}

void InputWatcher::watch(const QStringList& paths, Stamp stamp) {
    m_looking.abandon();
    m_paths = paths;
    m_original = m_lastSeen = stamp;
    lookLater();
}

void InputWatcher::lookNow() {
    if (m_paths.empty())
        return;
    m_pause.stop();
    m_looking.start(
        [this, paths = m_paths](const BackgroundRunner::Task& task) {
            task.post([this, seen = stampOf(paths, task.stop())] { judge(seen); });
        },
        [this](const Failure&) { lookLater(); });
}

void InputWatcher::judge(Stamp seen) {
    const bool isAtRest = std::exchange(m_lastSeen, seen) == seen;
    if (isAtRest && seen != m_original) {
        stop();
        emit changed();
    } else {
        lookLater();
    }
}

/// The more files, the more rarely, so that it never takes much of a core.
void InputWatcher::lookLater() {
    m_pause.start(std::chrono::milliseconds(m_lastSeen == m_original ? 500 + m_paths.size() : 200));
}

} // namespace hansift
