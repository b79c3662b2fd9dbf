// Feeds any bytes to the readers of texts, dictionaries and pinyin. The first byte chooses which, and in what format.

#include "app/base/strings.h"
#include "app/documents/text_reader.h"
#include "app/lexicon/reading/dictionary_file.h"
#include "app/syllables/syllables.h"
#include "tests/support/packing.h"
#include "tests/support/scratch_folder.h"

#include <array>
#include <cstdint>

namespace {

using namespace hansift;

void require(bool holds) {
    if (!holds)
        std::abort();
}

QString fileHolding(std::string_view bytes) {
    static const test::ScratchFolder folder;
    return folder.write("input", QByteArray(bytes.data(), static_cast<qsizetype>(bytes.size())));
}

/// Detection is tried half of the time.
QString pick(const QStringList& formats, qsizetype choice) {
    return choice % 2 == 0 ? QString() : formats[choice / 2 % formats.size()];
}

void readAsDictionary(std::string_view bytes, qsizetype choice) {
    const QString path = fileHolding(bytes);
    looksLikeDictionary(path);
    const WordList rows =
        readDictionary(path, {.format = pick(dictionaryFormats(), choice)}, {.isKnownList = choice % 4 == 0}).rows;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Row row = rows[i];
        require(!row.spelling.empty() && strings::countCodePoints(row.spelling) <= maxEntryLength);
        require(std::ranges::all_of(std::array{row.spelling, row.pinyin, row.gloss, row.category, row.replacement},
                                    strings::isValidUtf8));
    }
}

void readAsText(std::string_view bytes, qsizetype choice) {
    const auto reader = openText(fileHolding(bytes), {.format = pick(textFormats(), choice)});
    require(std::ranges::is_sorted(reader->info().anchors.all(AnchorKind::Time), {}, &Anchor::line));
    for (std::array<char, 61> piece{}; reader->read(piece) == piece.size();) {
    }
    reader->checkEnd();
    const ExtractedText mapped = extractWithSourceMap(fileHolding(bytes), reader->info().layout);
    for (const SourceMap::Stretch& stretch : mapped.sourceMap.stretches())
        require(stretch.text.end <= mapped.text.size() && stretch.source.start < stretch.source.end);
}

/// A zip's checksums would keep changed bytes from ever reaching the XML in it.
void readInPackage(std::string_view bytes, bool spreadsheet) {
    const QByteArray xml(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (spreadsheet)
        readAsDictionary(test::xlsx({{"a", xml}}, "<si><t>山</t></si>").toStdString(), 0);
    else
        readAsText(test::docx(xml).toStdString(), 0);
}

void readAsPinyin(std::string_view bytes) {
    const std::string normal = normalizePinyin(bytes);
    require(!strings::isValidUtf8(bytes) || strings::isValidUtf8(normal));
    withToneMark(splitTone(bytes));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0)
        return 0;
    const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
    try {
        if (data[0] < 128)
            readAsDictionary(bytes, data[0]);
        else if (data[0] < 208)
            readAsText(bytes, data[0] - 128);
        else if (data[0] < 240)
            readInPackage(bytes, data[0] % 2 == 0);
        else
            readAsPinyin(bytes);
    } catch (const Failure& failure) {
        require(!failure.message().isEmpty());
    }
    return 0;
}
