#pragma once

#include "app/base/failure.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace hansift {

/// Does one kind of work off its owner's thread. Newer work stops the older, whose results are then never delivered.
/// Destroying it waits for the work, so it should be declared after whatever the work uses.
class BackgroundRunner {
public:
    /// The work's link to the owner.
    class Task {
    public:
        std::stop_token stop() const { return m_stop; }
        /// Calls `deliver` on the owner's thread, unless the work has been superseded by then.
        void post(std::function<void()> deliver) const;

    private:
        friend BackgroundRunner;
        Task(BackgroundRunner& owner) : m_owner(&owner), m_stop(owner.m_stop.get_token()), m_number(owner.m_number) {}

        BackgroundRunner* m_owner;
        std::stop_token m_stop;
        unsigned m_number;
    };
    using OnFailure = std::function<void(const Failure&)>;

    BackgroundRunner();
    ~BackgroundRunner();

    /// `onFailure` is called on the owner's thread, with whatever the work throws.
    void start(std::function<void(const Task&)> work, OnFailure onFailure);
    /// Asks the work to end early. What it posts is still delivered.
    void stop() { m_stop.request_stop(); }
    /// Asks the work to end early, and delivers nothing more.
    void abandon();

private:
    std::stop_source m_stop;
    unsigned m_number = 0;
    QObject m_mailbox;
    QThreadPool m_threads;
};

} // namespace hansift
