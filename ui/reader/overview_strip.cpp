#include "ui/reader/overview_strip.h"

#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

namespace hansift {
namespace {

constexpr int barHeight = 3;

} // namespace

OverviewStrip::OverviewStrip(ReaderView& view) : m_view(view) {
    setFixedWidth(30);
    setAccessibleName(tr("Where the matches are"));
    setToolTip(accessibleName());
    connect(&view, &ReaderView::grew, this, &OverviewStrip::measure);
    connect(&view, &ReaderView::scrolled, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::measure() {
    const int bars = std::max(0, static_cast<int>(track().height()) / barHeight);
    m_density = m_view.text() ? m_view.text()->density(bars) : std::vector<double>();
    update();
}

QRectF OverviewStrip::track() const {
    return QRectF(rect()).adjusted(5, 8, -7, -8);
}

QRectF OverviewStrip::thumb() const {
    const auto length = static_cast<qreal>(m_view.text()->length());
    const auto shown = static_cast<qreal>(m_view.visible().length());
    const qreal size = std::max(16.0, track().height() * shown / length);
    const qreal place = static_cast<qreal>(m_view.visible().start) / std::max(1.0, length - shown);
    return {track().left(), track().top() + place * (track().height() - size), track().width(), size};
}

void OverviewStrip::paintEvent(QPaintEvent*) {
    if (m_density.empty() || !m_view.text() || m_view.text()->length() == m_view.visible().length())
        return;
    QPainter painter(this);
    const QRectF area = track();
    painter.fillRect(area, theme().tint(theme().muted, 0.07F));
    const double most = std::ranges::max(m_density);
    for (qreal y = area.top(); const double matches : m_density) {
        // Even a single match must show.
        if (matches > 0)
            painter.fillRect(QRectF(area.left(), y, std::max(4.0, area.width() * matches / most), barHeight),
                             theme().tint(theme().accent, 0.4F));
        y += barHeight;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QColor glass = theme().text;
    glass.setAlphaF(0.1F);
    painter.setPen(QPen(theme().muted, 1.5));
    painter.setBrush(glass);
    painter.drawRoundedRect(thumb().adjusted(-2, -1, 2, 1), 3, 3);
}

void OverviewStrip::mousePressEvent(QMouseEvent* event) {
    if (!m_view.text() || m_view.text()->length() == 0)
        return;
    m_grip = event->position().y() - thumb().top();
    if (m_grip < 0 || m_grip > thumb().height()) {
        m_grip = thumb().height() / 2;
        mouseMoveEvent(event);
    }
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!m_view.text() || m_view.text()->length() == 0)
        return;
    const qreal travel = std::max(1.0, track().height() - thumb().height());
    const qreal place = std::max(0.0, (event->position().y() - m_grip - track().top()) / travel);
    const u64 length = m_view.text()->length();
    m_view.scrollTo(place >= 1 ? length
                               : static_cast<u64>(place * static_cast<qreal>(length - m_view.visible().length())));
}

void OverviewStrip::wheelEvent(QWheelEvent* event) {
    QCoreApplication::sendEvent(&m_view, event);
}

} // namespace hansift
