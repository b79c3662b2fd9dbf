#include "app/engine/pipeline/damage_log.h"

#include "app/engine/chunks/text_cursor.h"

#include <QCoreApplication>

namespace hansift {
namespace {

u64 lineAt(const Job& job, const TextFile& file, u64 offset) {
    TextCursor source(job, file, {});
    Position position;
    for (u64 done = 0; done < offset;) {
        source.release(done);
        std::string_view text = source.view(done, std::min<u64>(offset - done, 1 << 18));
        if (text.size() > 1 && text.ends_with('\r')) // Its line feed may follow.
            text.remove_suffix(1);
        position = position.after(text);
        done = text.empty() ? offset : done + text.size();
    }
    return position.line;
}

} // namespace

void DamageLog::add(const Passage& passage, ChunkNormalizer::Damage damage, bool hasPosition) {
    if (damage.count == 0)
        return;
    Record& record = m_records[passage.text];
    record.count += damage.count;
    if (const u64 offset = passage.block.offset + damage.firstOffset; offset < record.firstOffset) {
        record.firstOffset = offset;
        record.encoding = passage.info->layout.encoding;
        if (hasPosition || passage.isFirst())
            record.firstLine = passage.start.after(passage.content.substr(0, damage.firstOffset)).line;
    }
}

void DamageLog::report(const Job& job, std::vector<Problem>& problems) const {
    for (const auto& [text, record] : m_records) {
        const TextFile& file = job.texts[indexOf(text)];
        try {
            const u64 line = record.firstLine ? *record.firstLine : lineAt(job, file, record.firstOffset);
            problems.push_back(
                {Problem::Kind::Malformed,
                 QCoreApplication::translate("DamageLog", "%1 has malformed %2: %3 in all, the first on line %4.")
                     .arg(file.path, record.encoding, QString::number(record.count), QString::number(line)),
                 QCoreApplication::translate("DamageLog", "Each reads as \"�\" and matches nothing. If the text looks "
                                                          "garbled, choose another encoding."),
                 text});
        } catch (const Failure& failure) {
            problems.push_back({Problem::Kind::Unreadable, failure.message(), failure.advice(), text});
        }
    }
}

} // namespace hansift
