#include "tests/bench/speed/markdown.h"

#include <iostream>

namespace hansift::bench {
namespace {

void printLine(const QString& line) {
    std::cout << line.toStdString() << '\n' << std::flush;
}

} // namespace

void printParagraph(const QString& text) {
    printLine('\n' + text);
}

void printHeader(const QString& caption, const QStringList& columns) {
    printParagraph(caption + '\n');
    printRow(columns);
    printLine("|---|" + QString("--:|").repeated(columns.size() - 1));
}

void printRow(const QStringList& cells) {
    printLine("| " + cells.join(" | ") + " |");
}

QString figure(double value) {
    return QString::number(value, 'f', (value < 99.95 ? 1 : 0) + (value < 9.995 ? 1 : 0));
}

QString timeText(double seconds) {
    return seconds < 1 ? figure(seconds * 1e3) + " ms" : figure(seconds) + " s";
}

QString sizeText(double bytes) {
    if (bytes < 1e6)
        return figure(bytes / 1e3) + " kB";
    return bytes < 1e9 ? figure(bytes / 1e6) + " MB" : figure(bytes / 1e9) + " GB";
}

QString speedText(double bytesPerSecond) {
    return sizeText(bytesPerSecond) + "/s";
}

QString ratioText(double ratio) {
    return figure(ratio) + "×";
}

} // namespace hansift::bench
