#include "tests/support/jobs.h"

#include "app/language/context.h"

#include <QCoreApplication>

namespace hansift::test {

QString programFolder() {
    return QCoreApplication::applicationDirPath();
}

const BuiltinFile& builtinFile() {
    static const BuiltinFile file(programFolder());
    return file;
}

QByteArray toUtf8(const std::u32string& text) {
    return QString::fromStdU32String(text).toUtf8();
}

List listOf(const std::vector<Term>& terms, Role role) {
    WordList::Builder rows;
    for (const auto& [spelling, frequency] : terms)
        rows.add({.spelling = toUtf8(spelling).toStdString(), .frequency = frequency});
    return {.source = {.role = role}, .file = {.rows = std::move(rows).finish()}};
}

void Collector::take(std::span<const Passage> passages, Turn& turn) {
    turn.wait();
    for (const Passage& passage : passages) {
        Text& text = texts[passage.text];
        text.isConsistent = text.isConsistent && passage.start == text.end && text.content.ends_with(passage.before);
        text.content += passage.content;
        text.end = passage.start.after(passage.content);
        text.blocks.push_back(passage.block);
        PositionFinder positions(passage);
        for (const Span& match : passage.matches) {
            const u64 start = positions.of(passage.textOf(match)).codePoint;
            text.matches.push_back({start, start + countCodePoints(passage.textOf(match)), indexOf(match.entry),
                                    match.via == Via::Character});
        }
    }
}

Totals totalsOf(const std::vector<Match>& matches, u32 entryCount) {
    Totals totals(entryCount);
    for (const Match& match : matches)
        ++totals[match.entry];
    return totals;
}

} // namespace hansift::test
