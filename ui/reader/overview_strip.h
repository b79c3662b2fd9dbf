#pragma once

#include "ui/reader/reader_view.h"

namespace hansift {

/// The reader's scroll bar, which also shows where in the text the matches are.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit OverviewStrip(ReaderView& view);

protected:
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override { measure(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void measure();
    QRectF track() const;
    QRectF thumb() const;

    ReaderView& m_view;
    std::vector<double> m_density;
    qreal m_grip = 0; ///< How far below its top the thumb is held.
};

} // namespace hansift
