#pragma once

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QHash>

class QPainter;

namespace hansift {

/// Measures and draws short texts in one font, and shapes each only once.
class GlyphCache {
public:
    explicit GlyphCache(const QFont& font) : m_font(font), m_metrics(font) {}

    const QFontMetricsF& metrics() const { return m_metrics; }
    qreal width(const QString& text);
    void draw(QPainter& painter, QPointF baseline, const QString& text);

private:
    struct Shape {
        QList<QGlyphRun> runs;
        qreal width = 0;
        qreal ascent = 0;
    };

    const Shape& shape(const QString& text);

    QFont m_font;
    QFontMetricsF m_metrics;
    QHash<QString, Shape> m_shapes;
};

} // namespace hansift
