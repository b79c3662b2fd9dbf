#include "app/viewer/splits.h"

#include "app/viewer/slice_passage.h"

#include <QCoreApplication>

namespace hansift {
namespace {

/// Enough to beat any two words of a large dictionary, and little enough to leave their other uses alone.
constexpr u64 winningFrequency = 10'000;

QString withoutSpace(QString text) {
    return text.removeIf([](QChar character) { return character.isSpace(); });
}

} // namespace

QStringList splitOf(const Slice& text) {
    QStringList words;
    u64 covered = text.start;
    SlicePassage(text).forEachToken([&](const Token&, Range range) {
        // Of matches that overlap, each gives what the earlier ones have left.
        const u64 start = std::exchange(covered, std::max(covered, range.end));
        words << withoutSpace(QString::fromStdU32String(text.text.substr(start - text.start, covered - start)));
    });
    words.removeAll(QString());
    return words;
}

std::map<QString, u64> frequenciesFor(const Slice& text, const QStringList& wanted) {
    const QStringList present = splitOf(text);
    if (wanted.join(QString()) != present.join(QString()))
        throw Failure(QCoreApplication::translate("Splits", "Only the spaces can be changed, not the characters."));
    const auto isLong = [](const QString& word) { return word.toStdU32String().size() > 1; };
    const auto isInside = [](const QString& word, const QStringList& others) {
        return std::ranges::any_of(others, [&](const QString& other) { return other.contains(word); });
    };
    std::map<QString, u64> frequencies;
    for (const QString& word : present)
        if (isLong(word) && !isInside(word, wanted))
            frequencies[word] = 0;
    for (const QString& word : wanted)
        if (isLong(word) && !present.contains(word))
            frequencies[word] = winningFrequency;
    return frequencies;
}

} // namespace hansift
