#include "ui/notice_bar.h"

#include "ui/theme/widgets.h"

#include <QAccessible>
#include <QTimer>

namespace hansift {

NoticeBar::NoticeBar() {
    setAccessibleName(tr("Notices"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setLayout(column({}, 0));
}

void NoticeBar::post(const QString& topic, const std::vector<Notice>& notices) {
    QLayout*& banners = m_topics[topic];
    if (!banners)
        layout()->addWidget(frame("", banners = column({}, 1)));
    clear(banners);
    for (const Notice& notice : notices) {
        QWidget* banner = makeBanner(notice);
        banners->addWidget(banner);
        banners->parentWidget()->show();
        banner->show();
        QAccessibleEvent alert(banner, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void NoticeBar::flash(const QString& message) {
    post("flash", {{Notice::Level::Hint, message}});
    QWidget* banner = m_topics["flash"]->itemAt(0)->widget();
    QTimer::singleShot(std::chrono::seconds(4), banner, &QObject::deleteLater);
}

QWidget* NoticeBar::makeBanner(const Notice& notice) {
    QBoxLayout* words = column({}, 1);
    for (const auto& [text, kind] : {std::pair(notice.message, ""), std::pair(notice.advice, "muted")}) {
        if (text.isEmpty())
            continue;
        QLabel* line = paragraph(text, kind);
        line->setTextInteractionFlags(Qt::TextSelectableByMouse);
        words->addWidget(line);
    }
    QBoxLayout* content = row({}, 8, {14, 6, 8, 6});
    content->addLayout(words, 1);
    QFrame* banner = frame(std::array{"hint", "caution", "error"}[static_cast<int>(notice.level)], content);
    banner->setAccessibleName(notice.message);
    for (const Notice::Action& action : notice.actions) {
        QPushButton* perform = button(action.title);
        connect(perform, &QPushButton::clicked, this, action.perform);
        content->addWidget(perform);
    }
    QToolButton* dismiss = iconButton(Icon::Close, tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, banner, &QObject::deleteLater);
    content->addWidget(dismiss);
    return banner;
}

} // namespace hansift
