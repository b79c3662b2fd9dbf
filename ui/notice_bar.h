#pragma once

#include "app/base/failure.h"

#include <QWidget>

#include <functional>
#include <map>

namespace hansift {

/// Something to tell the user in the page, and what they can do about it with one click.
struct Notice {
    enum class Level { Hint, Caution, Error };
    struct Action {
        QString title;
        std::function<void()> perform;
    };

    Level level;
    QString message;
    QString advice;
    std::vector<Action> actions;

    static Notice of(const Failure& failure) { return {Level::Error, failure.message(), failure.advice()}; }
};

/// Stands in for message boxes: nothing that it shows interrupts the user.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    /// Replaces whatever was said on the same topic.
    void post(const QString& topic, const std::vector<Notice>& notices);
    /// A hint that goes away by itself.
    void flash(const QString& message);

private:
    QWidget* makeBanner(const Notice& notice);

    std::map<QString, QLayout*> m_topics;
};

} // namespace hansift
