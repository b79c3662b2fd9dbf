#include "app/viewer/background.h"

#include <QCoreApplication>

namespace hansift {

void BackgroundRunner::Task::post(std::function<void()> deliver) const {
    QMetaObject::invokeMethod(
        &m_owner->m_mailbox,
        [owner = m_owner, number = m_number, deliver = std::move(deliver)] {
            if (number == owner->m_number)
                deliver();
        },
        Qt::QueuedConnection);
}

BackgroundRunner::BackgroundRunner() {
    // Work that is slow to stop, such as reading a large list, must not hold up its successor.
    m_threads.setMaxThreadCount(3);
}

BackgroundRunner::~BackgroundRunner() {
    abandon();
    m_threads.waitForDone();
}

void BackgroundRunner::start(std::function<void(const Task&)> work, OnFailure onFailure) {
    abandon();
    m_threads.start([task = Task(*this), work = std::move(work), onFailure = std::move(onFailure)] {
        const auto fail = [&](const Failure& failure) { task.post([=] { onFailure(failure); }); };
        try {
            work(task);
        } catch (const Failure& failure) {
            fail(failure);
        } catch (const std::bad_alloc&) {
            fail(Failure(QCoreApplication::translate("Background", "There is not enough memory for this.")));
        } catch (const std::exception& error) {
            fail(Failure(QString::fromUtf8(error.what())));
        }
    });
}

void BackgroundRunner::abandon() {
    m_threads.clear();
    stop();
    m_stop = {};
    ++m_number;
}

} // namespace hansift
