#include "ui/theme/widgets.h"

#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QTextDocument>
#include <QWheelEvent>

namespace hansift {
namespace {

/// Scrolling the panel must not change whatever passes under the pointer.
class SteadyComboBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing,
                const QMargins& margins) {
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            layout->addWidget(*widget);
        else if (const auto* inner = std::get_if<QLayout*>(&item))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

void setKind(QWidget* widget, const char* kind) {
    widget->setProperty("kind", kind);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel* label(const QString& text, const char* kind) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    setKind(made, kind);
    return made;
}

QLabel* paragraph(const QString& text, const char* kind) {
    QLabel* made = label(text, kind);
    made->setWordWrap(true);
    made->setMinimumWidth(40);
    return made;
}

QPushButton* button(const QString& text, const char* kind) {
    auto* made = new QPushButton(text);
    made->setFocusPolicy(Qt::TabFocus);
    made->setAutoDefault(true);
    setKind(made, kind);
    return made;
}

QToolButton* iconButton(Icon which, const QString& name) {
    auto* made = new QToolButton;
    made->setIcon(icon(which));
    made->setIconSize({16, 16});
    made->setAccessibleName(name);
    made->setToolTip(plainTip(name));
    made->setPopupMode(QToolButton::InstantPopup);
    return made;
}

QComboBox* comboBox(const QString& name, const QStringList& items) {
    auto* made = new SteadyComboBox;
    made->setAccessibleName(name);
    made->setMaxVisibleItems(16);
    made->addItems(items);
    return made;
}

QLineEdit* searchField(const QString& name) {
    auto* made = new QLineEdit;
    made->setAccessibleName(name);
    made->setPlaceholderText(name);
    made->addAction(icon(Icon::Find), QLineEdit::LeadingPosition);
    made->setAcceptDrops(false); // What is dropped is for the window.
    made->setMinimumWidth(90);
    made->setMaximumWidth(190);
    return made;
}

QTabBar* tabBar(const QString& name) {
    auto* made = new QTabBar;
    made->setAccessibleName(name);
    made->setDrawBase(false);
    made->setExpanding(false);
    made->setUsesScrollButtons(false);
    made->setElideMode(Qt::ElideRight); // So that the window fits a small screen.
    return made;
}

QFrame* frame(const char* kind, QLayout* layout) {
    auto* made = new QFrame;
    setKind(made, kind);
    made->setLayout(layout);
    return made;
}

QWidget* scrolling(QLayout* layout) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(frame("page", layout));
    return area;
}

QString plainTip(const QString& text) {
    return Qt::convertFromPlainText(text, text.size() > 60 ? Qt::WhiteSpaceNormal : Qt::WhiteSpacePre);
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing, const QMargins& margins) {
    return box(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing, const QMargins& margins) {
    return box(QBoxLayout::TopToBottom, items, spacing, margins);
}

void clear(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clear(item->layout());
        }
    }
}

ElidedLabel::ElidedLabel(const QString& text, const char* kind, Qt::TextElideMode mode) : m_mode(mode) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setKind(this, kind);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    const QRect room = contentsRect();
    painter.drawText(room, static_cast<int>(alignment()), fontMetrics().elidedText(text(), m_mode, room.width() + 1));
}

} // namespace hansift
