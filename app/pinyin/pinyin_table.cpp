#include "app/pinyin/pinyin_table.h"

#include "app/report/context.h"

namespace hansift {
namespace {

Fields fieldsOf(bool namesFiles) {
    Fields fields{"line", "column", "text", "pinyin"};
    if (namesFiles)
        fields.emplace_back("file");
    return fields;
}

} // namespace

PinyinTable::PinyinTable(const Job& job, const PinyinOptions& options, Format format, Destination& destination)
    : m_job(job), m_pronouncer(job.lexicon, job.mode, options), m_namesFiles(job.texts.size() > 1),
      m_writer(makeTableWriter(format, fieldsOf(m_namesFiles), destination)) {}

void PinyinTable::take(std::span<const Passage> passages, Turn& turn) {
    thread_local std::string rows; // Its pages are costlier to get than to fill.
    rows.clear();
    for (const Passage& passage : passages)
        encode(passage, rows);
    turn.wait();
    if (!rows.empty())
        m_writer->write(rows);
}

void PinyinTable::encode(const Passage& passage, std::string& rows) const {
    const std::string file = m_job.texts[indexOf(passage.text)].path.toStdString();
    PositionFinder positions(passage);
    for (const ReadCharacter& character : m_pronouncer.read(passage)) {
        const std::string_view text = passage.content.substr(character.start, character.length);
        const Position& start = positions.of(text);
        const std::array<Cell, 5> cells{start.line, start.column, text, m_pronouncer.spell(character.sound), file};
        m_writer->encode(std::span(cells).first(m_namesFiles ? 5 : 4), rows);
    }
}

} // namespace hansift
