#include "ui/reader/legend.h"

#include "ui/reader/highlight_painter.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace hansift {

Legend::Legend() {
    setAccessibleName(QCoreApplication::translate("Legend", "Legend"));
    setFixedHeight(fontMetrics().height() + 16);
}

void Legend::setMeanings(std::vector<Highlighter::Meaning> meanings) {
    m_meanings = std::move(meanings);
    QStringList titles;
    for (const auto& meaning : m_meanings)
        titles << meaning.title;
    setAccessibleDescription(titles.join(", "));
    update();
}

void Legend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, theme().tint(theme().muted, 0.12F));
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF box(13, 7, 0, fontMetrics().height() + 2);
    for (const auto& [title, look, hue] : m_meanings) {
        const QString shown = fontMetrics().elidedText(title, Qt::ElideMiddle, 180);
        box.setWidth(fontMetrics().horizontalAdvance(shown) + 16);
        if (box.right() + 30 > width()) {
            painter.drawText(box, Qt::AlignVCenter, "…");
            break;
        }
        paintHighlight(painter, box, {.look = look, .hue = hue});
        painter.setPen(theme().text);
        painter.drawText(box, Qt::AlignCenter, shown);
        box.moveLeft(box.right() + 6);
    }
}

} // namespace hansift
