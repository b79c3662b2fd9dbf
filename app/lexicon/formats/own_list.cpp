// The lists that the window saves: a first line with the version, then a word on each line, with a reading or a
// frequency after a tab. Nothing is guessed, so that any word reads back as it was written.

#include "app/base/file_messages.h"
#include "app/lexicon/reading/list_text.h"

namespace hansift::formats {
namespace {

using namespace strings;

constexpr std::string_view signature = "# HanSift list ";

Fit fit(const ListText& list) {
    return Fit::when(list.text.starts_with(signature), "its first line names the format");
}

void read(const ListText& list, RowCollector& entries) {
    Lines lines(list.text);
    entries.follow({.trust = Trust::Verbatim, .zeroForcesSplit = true});
    if (list.text.starts_with(signature)) {
        const std::string_view version = trimmed(lines.next().value_or(signature).substr(signature.size()));
        if (version != "1")
            throw Failure(
                Files::tr("this list has version %1, and was saved by a newer HanSift.").arg(toQString(version)),
                Files::tr("Update HanSift to read it."));
    }
    while (auto line = lines.next()) {
        if (toQString(*line).trimmed().isEmpty())
            continue;
        // The window saves no white space at the ends of a word, but may save a zero-width character there.
        const std::string word = toQString(takeUntil(*line, "\t")).trimmed().toStdString();
        Row row{.spelling = word, .line = lines.number()};
        while (!line->empty()) {
            const std::string_view field = trimmed(takeUntil(*line, "\t"));
            if (isNumber(field))
                row.frequency = entries.frequency(field, row.line);
            else if (!field.empty())
                row.pinyin = field;
        }
        entries.add(row);
    }
}

} // namespace

constexpr ListFormat ownList{"hansift", 1, fit, read};

} // namespace hansift::formats
