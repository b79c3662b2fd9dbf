#pragma once

#include <QByteArrayList>

namespace hansift::test {

/// A PDF with a page for each content. It has no fonts of its own, so its text can be read only with the CMaps.
QByteArray pdfOf(const QByteArrayList& contents, const QByteArray& trailerKeys = {});
/// The content that draws `text`. The font H is horizontal, V is vertical, and U maps no glyph to a character.
QByteArray shown(const QByteArray& text, int x = 100, int y = 500, const QByteArray& fontName = "H");

} // namespace hansift::test
