#include "app/dictionary/dictionary_file.h"

#include "app/dictionary/formats/source.h"
#include "app/text/decoder.h"
#include "app/text/files.h"
#include "app/text/input.h"

namespace hansift {
namespace {

using namespace formats;

/// In the order in which they are tried: by a header, by distinctive lines, by a separator, and what is left.
constexpr std::array knownFormats{&ownList, &cedict, &termLine, &tsv, &csv, &jieba, &plainList};

const Format& chooseFormat(const Source& source, const QString& requested) {
    return **std::ranges::find_if(knownFormats, [&](const Format* format) {
        return requested.isEmpty() ? format->recognizes(source) : requested == format->name;
    });
}

DictionaryFile readFile(const QString& path, const DictionaryLayout& request) {
    checkFormatName(request.format, dictionaryFormats());
    Input input = openInput(path);
    if (input.package)
        refusePackage(*input.package);
    Decoder decoder(std::move(input.bytes), request.encoding);
    QByteArray text = readAll(decoder, input.plainSize.value_or(0));
    Entries entries;
    if (!strings::isValidUtf8(viewOf(text))) {
        text = QString::fromUtf8(text).toUtf8();
        entries.expectDamage();
    }
    Source source(viewOf(text), input.extension);
    source.requestedColumns = request.columns;
    const Format& format = chooseFormat(source, request.format);
    entries.expect(source.text);
    format.read(source, entries);
    DictionaryFile file = std::move(entries).finish();
    file.layout.format = format.name;
    file.layout.encoding = encodingName(decoder.guess().encoding);
    return file;
}

} // namespace

QStringList dictionaryFormats() {
    QStringList names;
    for (const Format* format : knownFormats)
        names << format->name;
    return names;
}

DictionaryFile readDictionary(const QString& path, const DictionaryLayout& request) {
    return namingFile(path, [&] { return readFile(path, request); });
}

bool looksLikeDictionary(const QString& path) {
    return path.endsWith(u".csv") || path.endsWith(u".tsv");
}

} // namespace hansift
