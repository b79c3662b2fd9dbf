#pragma once

#include "ui/reader/markup.h"

class QPainter;

namespace hansift {

/// Draws what lies behind and below the text of a highlight, which fills `box`.
void paintHighlight(QPainter& painter, QRectF box, const Highlight& highlight, bool isHovered = false);

} // namespace hansift
