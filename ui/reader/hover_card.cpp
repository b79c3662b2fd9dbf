#include "ui/reader/hover_card.h"

#include "app/session/readings.h"
#include "app/session/session.h"
#include "app/text/strings.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/wording.h"

namespace hansift {
namespace {

using strings::toQString;

constexpr int cardWidth = 320;
constexpr std::size_t mostRows = 4;
constexpr std::size_t mostOverlaps = 5;

QString cutShort(const QString& text, qsizetype most) {
    return text.size() > most ? text.first(most) + u'…' : text;
}

} // namespace

HoverCard::HoverCard(QWidget* parent) : QFrame(parent) {
    setKind(this, "popup");
    setAccessibleName(tr("About this word"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setLayout(column({}, 3, {14, 8, 14, 11}));
    hide();
}

void HoverCard::present(const Session& session, const Highlighter& highlighter, MatchedText& text, Range word,
                        QRect box) {
    hide();
    const Slice slice = text.slice(word);
    const QString written = text.string(word).simplified();
    const auto match = std::ranges::find(slice.marks, word, &Mark::range);
    const QString reading = readingOf(text, word, *session.pronouncer());
    if (box.isEmpty() || (match == slice.marks.end() && reading.isEmpty()))
        return;

    clear(layout());
    addHeading(cutShort(written, 24), reading);
    if (match != slice.marks.end())
        addEntry(session, highlighter, match->entry, written);
    else
        layout()->addWidget(label(tr("In none of the lists"), "small"));
    QStringList overlaps;
    for (const Mark& mark : slice.marks)
        if (mark.range != word && overlaps.size() < qsizetype{mostOverlaps})
            overlaps << cutShort(text.string(mark.range).simplified(), 12);
    if (!overlaps.empty())
        layout()->addWidget(paragraph(tr("Overlaps %1").arg(overlaps.join("、")), "small"));
    placeBy(box);
}

void HoverCard::addHeading(const QString& word, const QString& reading) {
    QLabel* heading = paragraph(word, "headword");
    layout()->addWidget(heading);
    if (!reading.isEmpty())
        layout()->addWidget(paragraph(reading, "reading"));
}

void HoverCard::addEntry(const Session& session, const Highlighter& highlighter, EntryId entry, const QString& word) {
    const Lexicon& lexicon = *session.document()->job().lexicon;
    const auto rows = lexicon.rowsOf(entry);
    for (std::size_t index = 0, shown = std::min(rows.size(), mostRows); index < shown; ++index) {
        const ListRow row = lexicon.row(rows[index]);
        const List& list = lexicon.list(row.list);
        QStringList sense;
        if (toQString(row.spelling) != word)
            sense << toQString(row.spelling);
        if (rows.size() > 1 && !row.pinyin.empty() && !row.gloss.empty())
            sense << '[' + toQString(row.pinyin) + ']';
        if (!row.gloss.empty())
            sense << cutShort(toQString(row.gloss), rows.size() > 2 ? 110 : 240);
        if (!sense.empty())
            layout()->addWidget(paragraph(sense.join(u' ')));

        // Rows of one list follow each other, and share the line that names it.
        if (index + 1 < shown && rows[index + 1].list == row.list)
            continue;
        QStringList source{Wording::fileName(list.source.path)};
        if (row.category != list.name)
            source.prepend(toQString(row.category));
        if (list.source.role == Role::Known)
            source.prepend(tr("Known"));
        auto* dot = new QLabel;
        dot->setPixmap(hueIcon(highlighter.hueOf(row)).pixmap({12, 12}, devicePixelRatioF()));
        layout()->addWidget(frame("", hansift::row({dot, new ElidedLabel(source.join(" · "), "small"), Stretch{}}, 4)));
    }
    if (const auto& results = session.results(); results && results->countOf(entry) != 0)
        layout()->addWidget(label(tr("%1 in all").arg(Wording::matches(results->countOf(entry))), "small"));
}

void HoverCard::placeBy(QRect box) {
    for (int index = 0; index < layout()->count(); ++index)
        layout()->itemAt(index)->widget()->show();
    layout()->invalidate();
    const int width = std::clamp(layout()->sizeHint().width() * 3 / 2, 200, cardWidth);
    QRect card(box.left() - 8, box.bottom() + 8, width, layout()->totalHeightForWidth(width));
    const QRect room = parentWidget()->rect().adjusted(8, 8, -8, -8);
    if (card.bottom() > room.bottom())
        card.moveBottom(std::max(box.top() - 8, room.top() + card.height()));
    card.moveRight(std::min(card.right(), room.right()));
    setGeometry(card);
    raise();
    show();
}

} // namespace hansift
