#include "app/reports/pinyin_table.h"

#include "app/language/context.h"
#include "app/output/row_encoder.h"

namespace hansift {

PinyinTable::PinyinTable(const Job& job, const PinyinOptions& options, OutputFormat format, Destination& destination)
    : m_job(job), m_pronouncer(job.lexicon, job.mode, options), m_namesFiles(job.texts.size() > 1) {
    FieldNames fields{"line", "column", "text", "pinyin"};
    if (m_namesFiles)
        fields.emplace_back("file");
    m_writer = makeTableWriter(format, std::move(fields), destination);
}

void PinyinTable::encode(const Passage& passage, PendingOutput& pending) const {
    std::string fileCell;
    const std::string file = m_job.texts[indexOf(passage.text)].path.toStdString();
    PositionFinder positions(passage);
    for (const ReadCharacter& character : m_pronouncer.read(passage)) {
        const std::string_view text = passage.content.substr(character.start, character.length);
        const Position& start = positions.of(text);
        RowEncoder row(*m_writer, pending.bytes());
        row.add({start.line, start.column, text, m_pronouncer.spell(character.sound)});
        if (m_namesFiles)
            row.addRepeated(file, fileCell);
    }
}

} // namespace hansift
