#include "app/pinyin/pinyin_table.h"

#include "app/report/context.h"

namespace hansift {

PinyinTable::PinyinTable(const Job& job, const PinyinOptions& options, Format format, Destination& destination)
    : m_job(job), m_pronouncer(job.lexicon, job.mode, options), m_namesFiles(job.texts.size() > 1) {
    Fields fields{"line", "column", "text", "pinyin"};
    if (m_namesFiles)
        fields.emplace_back("file");
    m_writer = makeTableWriter(format, std::move(fields), destination);
}

void PinyinTable::encode(const Passage& passage, Backlog& backlog) const {
    std::string fileCell;
    if (m_namesFiles)
        m_writer->encode({m_job.texts[indexOf(passage.text)].path.toStdString()}, fileCell, 4);
    PositionFinder positions(passage);
    for (const ReadCharacter& character : m_pronouncer.read(passage)) {
        const std::string_view text = passage.content.substr(character.start, character.length);
        const Position& start = positions.of(text);
        m_writer->encode({start.line, start.column, text, m_pronouncer.spell(character.sound)}, backlog.bytes(), 0);
        backlog.bytes() += fileCell;
    }
}

} // namespace hansift
