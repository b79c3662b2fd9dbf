#include "app/reports/match_table.h"

#include "app/base/strings.h"
#include "app/io/input.h"
#include "app/language/context.h"
#include "app/output/row_encoder.h"

#include <algorithm>

namespace hansift {
namespace {

/// The fields are fixed before any text is opened, so this goes by name.
bool isSubtitles(const TextFile& text) {
    return strings::isAmong(extensionOf(text.path), "srt ass ssa vtt");
}

} // namespace

std::string cueTimeAt(const TextInfo& info, u64 line) {
    const std::optional<Anchor> cue = info.anchors.at(AnchorKind::Time, line);
    if (!cue)
        return {};
    const u64 time = cue->value;
    return QString::asprintf("%02llu:%02llu:%02llu.%03llu", time / 3'600'000, time / 60'000 % 60, time / 1000 % 60,
                             time % 1000)
        .toStdString();
}

MatchTable::MatchTable(const Job& job, std::optional<u32> context, OutputFormat format, Destination& destination)
    : m_job(job), m_context(context), m_hasCategories(job.lexicon->hasCategories()),
      m_hasCues(std::ranges::any_of(job.texts, isSubtitles)), m_writer(makeTableWriter(format, fields(), destination)),
      m_entryCells(job.lexicon->entryCount()), m_categoryCells(m_hasCategories ? job.lexicon->entryCount() : 0) {}

FieldNames MatchTable::fields() const {
    FieldNames fields{"file", "line", "column", "start", "end", "text", "entry", "dict_line", "pinyin", "gloss"};
    if (m_context)
        fields.insert(fields.end(), {"left", "right"});
    if (m_job.mode == Mode::Words)
        fields.emplace_back("via");
    if (m_hasCategories)
        fields.emplace_back("category");
    if (m_hasCues)
        fields.emplace_back("time");
    return fields;
}

void MatchTable::encode(const Passage& passage, PendingOutput& pending) const {
    const Lexicon& lexicon = *m_job.lexicon;
    const std::string file = m_job.texts[indexOf(passage.text)].path.toStdString();
    std::string fileCell;
    PositionFinder positions(passage);
    Senses::InPassage readings(m_senses, passage);
    for (auto rest = passage.matches; !rest.empty(); rest = rest.subspan(1)) {
        m_entryCells.lookAhead(rest, &Span::entry);
        const Span& match = rest.front();
        const std::string_view text = passage.textOf(match);
        const Position& start = positions.of(text);
        RowEncoder row(*m_writer, pending.bytes());
        row.addRepeated(file, fileCell);
        row.add({start.line, start.column, start.codePoint, start.codePoint + countCodePoints(text)});
        const Reading reading = readings.readingOf(text, match.entry);
        row.addRemembered(m_entryCells, match.entry, text, reading, 5, [&] {
            const Sense sense = m_senses.of(text, match.entry, reading);
            const ListRow listed = lexicon.firstRow(match.entry);
            row.add(
                {text, listed.spelling, listed.line != 0 ? Cell(u64{listed.line}) : Cell(), sense.pinyin, sense.gloss});
        });
        if (m_context)
            row.add({leftContext(passage, text, *m_context), rightContext(passage, text, *m_context)});
        if (m_job.mode == Mode::Words)
            row.add({std::string_view(match.via == Via::Character ? "character" : "word")});
        if (m_hasCategories) {
            m_categoryCells.lookAhead(rest, &Span::entry);
            row.addRemembered(m_categoryCells, match.entry, {}, {}, 1,
                              [&] { row.add({lexicon.categoriesOf(match.entry)}); });
        }
        if (m_hasCues)
            row.add({cueTimeAt(*passage.info, start.line)});
        pending.limit();
    }
}

} // namespace hansift
