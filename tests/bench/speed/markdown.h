#pragma once

#include <QStringList>

namespace hansift::bench {

// Each line is flushed, so a run that is cut short keeps what it has measured.
void printParagraph(const QString& text);
/// Starts a table whose first column has names, and the others figures.
void printHeader(const QString& caption, const QStringList& columns);
void printRow(const QStringList& cells);

// With three significant digits. A megabyte is a million bytes.
QString figure(double value);
QString timeText(double seconds);
QString sizeText(double bytes);
QString speedText(double bytesPerSecond);
QString ratioText(double ratio);

} // namespace hansift::bench
