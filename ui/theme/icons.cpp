#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace hansift {
namespace {

/// Draws on a square of 16 units whenever the icon is needed.
class DrawnIcon final : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&)>;

    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        m_draw(*painter);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Draw m_draw;
};

QPainterPath strokes(std::initializer_list<std::initializer_list<QPointF>> lines) {
    QPainterPath path;
    for (const auto& points : lines)
        path.addPolygon(QList<QPointF>(points));
    return path;
}

QPainterPath outlineOf(Icon which) {
    switch (which) {
    case Icon::Add:
        return strokes({{{8, 3}, {8, 13}}, {{3, 8}, {13, 8}}});
    case Icon::Book:
        return strokes({{{8, 4}, {6, 3}, {1.5, 3}, {1.5, 12.5}, {6, 12.5}, {8, 13.5}, {8, 4}},
                        {{8, 4}, {10, 3}, {14.5, 3}, {14.5, 12.5}, {10, 12.5}, {8, 13.5}}});
    case Icon::Close:
        return strokes({{{4, 4}, {12, 12}}, {{12, 4}, {4, 12}}});
    case Icon::Down:
        return strokes({{{3.5, 6}, {8, 10.5}, {12.5, 6}}});
    case Icon::Export:
        return strokes(
            {{{8, 2.5}, {8, 10}}, {{5, 7}, {8, 10}, {11, 7}}, {{2.5, 10.5}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 10.5}}});
    case Icon::Find: {
        QPainterPath lens = strokes({{{10.3, 10.3}, {13.5, 13.5}}});
        lens.addEllipse(QPointF(7, 7), 4.4, 4.4);
        return lens;
    }
    case Icon::Left:
        return strokes({{{10, 3.5}, {5.5, 8}, {10, 12.5}}});
    case Icon::Right:
        return strokes({{{6, 3.5}, {10.5, 8}, {6, 12.5}}});
    case Icon::Sliders: {
        QPainterPath sliders = strokes({{{2, 5}, {4, 5}}, {{8, 5}, {14, 5}}, {{2, 11}, {8, 11}}, {{12, 11}, {14, 11}}});
        sliders.addEllipse(QPointF(6, 5), 1.9, 1.9);
        sliders.addEllipse(QPointF(10, 11), 1.9, 1.9);
        return sliders;
    }
    case Icon::Text:
        return strokes({{{3, 1.5}, {10, 1.5}, {13, 4.5}, {13, 14.5}, {3, 14.5}, {3, 1.5}},
                        {{5.5, 7.5}, {10.5, 7.5}},
                        {{5.5, 10.5}, {10.5, 10.5}}});
    case Icon::Up:
        return strokes({{{3.5, 10}, {8, 5.5}, {12.5, 10}}});
    }
    return {};
}

} // namespace

QIcon icon(Icon which) {
    return QIcon(new DrawnIcon([outline = outlineOf(which)](QPainter& painter) {
        painter.strokePath(outline, QPen(theme().muted, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }));
}

QIcon hueIcon(int hue) {
    return QIcon(new DrawnIcon([hue](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().hue(hue));
        painter.drawEllipse(QPointF(8, 8), 5.5, 5.5);
    }));
}

} // namespace hansift
