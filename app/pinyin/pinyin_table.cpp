#include "app/pinyin/pinyin_table.h"

#include "app/report/context.h"

namespace hansift {

PinyinTable::PinyinTable(const Job& job, const PinyinOptions& options, Format format, Destination& destination)
    : m_job(job), m_pronouncer(job.lexicon, job.mode, options), m_namesFiles(job.texts.size() > 1) {
    Fields fields{"line", "column", "text", "pinyin"};
    if (m_namesFiles)
        fields.emplace_back("file");
    begin(format, std::move(fields), destination);
}

void PinyinTable::encode(const Passage& passage, const TableWriter& writer, std::string& rows) const {
    const std::string file = m_job.texts[indexOf(passage.text)].path.toStdString();
    PositionFinder positions(passage);
    for (const ReadCharacter& character : m_pronouncer.read(passage)) {
        const std::string_view text = passage.content.substr(character.start, character.length);
        const Position& start = positions.of(text);
        const std::array<Cell, 5> cells{start.line, start.column, text, m_pronouncer.spell(character.sound), file};
        writer.encode(std::span(cells).first(m_namesFiles ? 5 : 4), rows);
    }
}

} // namespace hansift
