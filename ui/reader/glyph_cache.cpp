#include "ui/reader/glyph_cache.h"

#include <QPainter>
#include <QTextLayout>

namespace hansift {

qreal GlyphCache::width(const QString& text) {
    // Much is measured that is never drawn, and a lone character needs no shaping for that.
    return text.size() == 1 ? m_metrics.horizontalAdvance(text.front()) : shape(text).width;
}

void GlyphCache::draw(QPainter& painter, QPointF baseline, const QString& text) {
    const Shape& shaped = shape(text);
    for (const QGlyphRun& run : shaped.runs)
        painter.drawGlyphRun({baseline.x(), baseline.y() - shaped.ascent}, run);
}

const GlyphCache::Shape& GlyphCache::shape(const QString& text) {
    if (const auto known = m_shapes.constFind(text); known != m_shapes.cend())
        return *known;
    constexpr qsizetype maxShapes = 20'000;
    if (m_shapes.size() == maxShapes)
        m_shapes.clear();
    QTextLayout layout(text, m_font);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return *m_shapes.insert(text, {line.glyphRuns(), line.horizontalAdvance(), line.ascent()});
}

} // namespace hansift
