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
      m_hasCues(std::ranges::any_of(job.texts, isSubtitles)) {
    begin(format, fields(), destination);
}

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

void MatchTable::encode(const Passage& passage, const TableWriter& writer, std::string& rows) const {
    const Lexicon& lexicon = *m_job.lexicon;
    const std::string file = m_job.texts[indexOf(passage.text)].path.toStdString();
    PositionFinder positions(passage);
    std::vector<Cell> cells;
    for (const Span& match : passage.matches) {
        const std::string_view text = passage.textOf(match);
        const Position& start = positions.of(text);
        const ListRow row = lexicon.firstRow(match.entry);
        const std::string gloss = lexicon.gloss(match.entry, text);
        const std::string time = m_hasCues ? cueTimeAt(*passage.info, start.line) : std::string();
        cells = {file,
                 start.line,
                 start.column,
                 start.codePoint,
                 start.codePoint + countCodePoints(text),
                 text,
                 row.spelling,
                 row.line != 0 ? Cell(u64{row.line}) : Cell(),
                 lexicon.pinyin(match.entry, text),
                 gloss};
        if (m_context)
            cells.insert(cells.end(),
                         {leftContext(passage, text, *m_context), rightContext(passage, text, *m_context)});
        if (m_job.mode == Mode::Words)
            cells.emplace_back(std::string_view(match.via == Via::Character ? "character" : "word"));
        if (m_hasCategories)
            cells.emplace_back(row.category);
        if (m_hasCues)
            cells.emplace_back(time);
        writer.encode(cells, rows);
    }
}

} // namespace hansift
