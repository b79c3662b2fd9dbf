#include "app/report/match_table.h"

#include "app/report/context.h"

#include <algorithm>

namespace hansift {
namespace {

/// The fields are fixed before any text is opened, so this goes by name.
bool isSubtitles(const TextFile& text) {
    return std::ranges::any_of(std::array{".srt", ".ass", ".ssa", ".vtt"}, [&text](const char* extension) {
        return text.path.endsWith(QLatin1StringView(extension), Qt::CaseInsensitive);
    });
}

} // namespace

std::string cueTimeAt(const TextInfo& info, u64 line) {
    const auto later = std::ranges::upper_bound(info.cues, line, {}, &Cue::line);
    if (later == info.cues.begin())
        return {};
    const auto time = static_cast<u64>(later[-1].time.count());
    return QString::asprintf("%02llu:%02llu:%02llu.%03llu", time / 3'600'000, time / 60'000 % 60, time / 1000 % 60,
                             time % 1000)
        .toStdString();
}

MatchTable::MatchTable(const Job& job, std::optional<u32> context, Format format, Destination& destination)
    : m_job(job), m_context(context), m_hasCategories(job.lexicon->hasCategories()),
      m_hasCues(std::ranges::any_of(job.texts, isSubtitles)), m_writer(makeTableWriter(format, fields(), destination)),
      m_entryCells(job.lexicon->entryCount()), m_categoryCells(m_hasCategories ? job.lexicon->entryCount() : 0) {}

Fields MatchTable::fields() const {
    Fields fields{"file", "line", "column", "start", "end", "text", "entry", "dict_line", "pinyin", "gloss"};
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

void MatchTable::encode(const Passage& passage, Backlog& backlog) const {
    // The columns at which the parts of a row start.
    enum Part : std::size_t { File = 0, Line = 1, Text = 5, Optional = 10 };
    const Lexicon& lexicon = *m_job.lexicon;
    std::string fileCell;
    m_writer->encode({m_job.texts[indexOf(passage.text)].path.toStdString()}, fileCell, File);
    PositionFinder positions(passage);
    std::string& rows = backlog.bytes();
    for (auto rest = passage.matches; !rest.empty(); rest = rest.subspan(1)) {
        m_entryCells.lookAhead(rest, &Span::entry);
        const Span& match = rest.front();
        const std::string_view text = passage.textOf(match);
        const Position& start = positions.of(text);
        rows += fileCell;
        m_writer->encode({start.line, start.column, start.codePoint, start.codePoint + countCodePoints(text)}, rows,
                         Line);
        m_entryCells.append(match.entry, text, rows, [&] {
            const ListRow row = lexicon.firstRow(match.entry);
            m_writer->encode({text, row.spelling, row.line != 0 ? Cell(u64{row.line}) : Cell(),
                              lexicon.pinyin(match.entry, text), lexicon.gloss(match.entry, text)},
                             rows, Text);
        });
        std::size_t column = Optional;
        const auto add = [&](std::string_view cell) { m_writer->encode({cell}, rows, column++); };
        if (m_context) {
            add(leftContext(passage, text, *m_context));
            add(rightContext(passage, text, *m_context));
        }
        if (m_job.mode == Mode::Words)
            add(match.via == Via::Character ? "character" : "word");
        if (m_hasCategories) {
            m_categoryCells.lookAhead(rest, &Span::entry);
            m_categoryCells.append(match.entry, {}, rows,
                                   [&] { m_writer->encode({lexicon.firstRow(match.entry).category}, rows, column); });
            ++column;
        }
        if (m_hasCues)
            add(cueTimeAt(*passage.info, start.line));
        backlog.limit();
    }
}

} // namespace hansift
