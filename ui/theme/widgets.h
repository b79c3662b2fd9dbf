#pragma once

// The small parts that every page is made of. A "kind" is a variant in style.qss.

#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include <variant>

namespace hansift {

void setKind(QWidget* widget, const char* kind);

/// Labels show plain text, so that a user's "<b>" stays what it is.
QLabel* label(const QString& text, const char* kind = "");
QLabel* paragraph(const QString& text, const char* kind = "");
QPushButton* button(const QString& text, const char* kind = "");
/// `name` is for the tool tip and for screen readers.
QToolButton* iconButton(Icon which, const QString& name);
QComboBox* comboBox(const QString& name, const QStringList& items = {});
QLineEdit* searchField(const QString& name);
QTabBar* tabBar(const QString& name);
QFrame* frame(const char* kind, QLayout* layout);
/// Scrolls up and down only.
QWidget* scrolling(QLayout* layout);
/// A tool tip that shows `text` as it is.
QString plainTip(const QString& text);

struct Stretch {};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch>;
QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 6, const QMargins& margins = {});
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 6, const QMargins& margins = {});
/// Takes out the widgets, which may be in the middle of sending a signal.
void clear(QLayout* layout);

/// A line that gives up its middle or its end when there is no room.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const char* kind = "", Qt::TextElideMode mode = Qt::ElideMiddle);

    QSize minimumSizeHint() const override { return {20, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override;

private:
    Qt::TextElideMode m_mode;
};

} // namespace hansift
