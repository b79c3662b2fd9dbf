#include "app/dictionary/dictionary_file.h"

#include "app/dictionary/formats/binary_formats.h"
#include "app/dictionary/formats/source.h"
#include "app/text/files.h"
#include "app/text/formats/documents.h"
#include "app/text/input.h"

#include <QFileInfo>

namespace hansift {
namespace {

using namespace formats;
using namespace strings;

/// In the order in which they are tried: by a header, by distinctive lines, by a separator, and what is left.
constexpr std::array formatsOfText{&ownList, &ownExport, &rime, &anki, &cedict, &pinyinData, &pleco,
                                   &openCc,  &termLine,  &tsv,  &csv,  &jieba,  &spaced,     &plainList};

const Format& chooseFormat(const Source& source, const QString& requested) {
    for (const Format* format : formatsOfText)
        if (requested.isEmpty() ? format->recognizes(source) : requested == format->name)
            return *format;
    throw Failure(Files::tr("this is not a %1 file.").arg(requested));
}

DictionaryFile finish(Entries entries, const QString& format, Encoding encoding) {
    DictionaryFile file = std::move(entries).finish();
    file.layout.format = format;
    file.layout.encoding = encodingName(encoding);
    return file;
}

/// What Excel makes of Chinese when it saves plain "CSV" on a Windows in another language.
bool isQuestionMarks(const Source& source) {
    return source.countLines(hasHan) == 0 &&
           source.mostLines([](std::string_view line) { return contains(line, "?"); }) && contains(source.text, "??");
}

DictionaryFile readText(const DecodedFile& decoded, Source source, const DictionaryLayout& request) {
    source.requestedColumns = request.columns;
    const Format& format = chooseFormat(source, request.format);
    Entries entries;
    entries.expect(source.text);
    if (decoded.guess.inDoubt)
        entries.note(doubtAbout(decoded.guess));
    if (isQuestionMarks(source))
        entries.note(
            Files::tr("It has question marks and no Chinese. If Excel saved it, save it again as CSV UTF-8 or xlsx."));
    if (source.text.ends_with('\0'))
        entries.note(Files::tr("It ends in zero bytes, as an unfinished download does."));
    format.read(source, entries);

    DictionaryFile file = finish(std::move(entries), format.name, decoded.guess.encoding);
    if (file.layout.columns.empty())
        for (const std::string_view line : std::span(source.sample).first(std::min(source.sample.size(), previewRows)))
            file.preview.push_back({toQString(line)});
    return file;
}

DictionaryFile readFile(const QString& path, const DictionaryLayout& request) {
    checkFormatName(request.format, dictionaryFormats());
    Input input = openInput(path);
    if (input.package && isXlsx(*input.package)) {
        Entries entries;
        readXlsx(*input.package, request.columns, entries);
        return finish(std::move(entries), "xlsx", Encoding::Utf8);
    }
    if (!input.package && isScel(input.bytes.peek(kibibyte))) {
        Entries entries;
        readScel(viewOf(readAll(input.bytes, input.plainSize.value_or(0))), entries);
        return finish(std::move(entries), "scel", Encoding::Utf16Le);
    }

    DecodedFile decoded;
    if (!input.package)
        decoded = decodeFile(std::move(input.bytes), request.encoding, input.plainSize.value_or(0));
    else if (isDocx(*input.package))
        decoded.text = QByteArray::fromStdString(docxText(*input.package));
    else
        refusePackage(*input.package);
    if (request.format.isEmpty() && looksLikeHtml(viewOf(decoded.text)))
        throw UnsupportedFormat(Files::tr("this is a web page, not a dictionary."),
                                Files::tr("Download the file itself, or save the page's table as CSV."));
    Source source(viewOf(decoded.text), input.extension);
    source.path = path;
    return readText(decoded, std::move(source), request);
}

/// Judges the first field, as a gloss may be a sentence.
bool isProse(std::string_view line) {
    line = takeUntil(line, "\t");
    constexpr std::size_t longestUsualWord = 16;
    return countHan(line) > longestUsualWord ||
           std::ranges::any_of(std::array{"。", "！", "？", "”"},
                               [&](const char* mark) { return contains(line, mark); });
}

bool startsLikeDictionary(Input input) {
    if (input.package)
        return isXlsx(*input.package);
    if (isScel(input.bytes.peek(kibibyte)) || isAmong(input.extension, "csv tsv yaml u8"))
        return true;
    if (isAmong(input.extension, "md markdown html htm xhtml srt vtt ass ssa"))
        return false;
    const DecodedFile head =
        decodeFile(ByteStream(QByteArray::fromStdString(std::string(input.bytes.peek(encodingSampleBytes)))), {});
    const Source source(viewOf(head.text));
    const Format* format = &chooseFormat(source, {});
    if (format == &tsv || format == &csv || format == &spaced || format == &plainList)
        return source.sample.size() > 1 && source.countLines(isProse) * 5 < source.sample.size() &&
               source.mostLines(
                   [&](std::string_view line) { return format != &plainList || std::ranges::count(line, ' ') < 3; });
    if (format == &termLine)
        return source.countLines([](std::string_view line) { return contains(line, "。") || contains(line, " "); }) ==
               0;
    return true;
}

} // namespace

QStringList dictionaryFormats() {
    QStringList names;
    for (const Format* format : formatsOfText)
        names << format->name;
    return names << "xlsx" << "scel";
}

DictionaryFile readDictionary(const QString& path, const DictionaryLayout& request) {
    return namingFile(path, [&] { return readFile(path, request); });
}

bool looksLikeDictionary(const QString& path) {
    try {
        // A pipe can be read only once.
        return path != u"-" && QFileInfo(path).isFile() && startsLikeDictionary(openInput(path));
    } catch (const Failure&) {
        return false; // Reading it as a text will name the cause.
    }
}

} // namespace hansift
