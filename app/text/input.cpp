#include "app/text/input.h"

#include "app/text/encoding.h"
#include "app/text/files.h"
#include "app/text/gzip_source.h"
#include "app/text/strings.h"

#include <QBuffer>

namespace hansift {
namespace {

using namespace std::string_view_literals;

std::string extensionOf(QStringView name) {
    if (name.endsWith(u".gz", Qt::CaseInsensitive))
        name.chop(3);
    const qsizetype dot = name.lastIndexOf(u'.');
    return dot <= name.lastIndexOf(u'/') ? std::string() : name.sliced(dot + 1).toString().toLower().toStdString();
}

void refuseKnownFormats(std::string_view head) {
    const auto startsWith = [head](auto... magic) { return (head.starts_with(magic) || ...); };
    if (startsWith("%PDF-"))
        throw UnsupportedFormat(
            Files::tr("PDF files can't be read."),
            Files::tr("Save it as text from a PDF reader, or open it in Word and save it as .docx."));
    if (startsWith("\xD0\xCF\x11\xE0", "{\\rtf"))
        throw UnsupportedFormat(
            Files::tr("old Office files (.doc, .xls, .rtf) and those with a password can't be read."),
            Files::tr("Save it as .docx, .xlsx or plain text, without a password."));
    if (startsWith("\xFF\xFE\0\0"sv, "\0\0\xFE\xFF"sv))
        throw UnsupportedFormat(Files::tr("UTF-32 can't be read."), Files::tr("Save it as UTF-8."));
    if (startsWith("Rar!\x1A", "7z\xBC\xAF", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD") || isGzip(head) || isZip(head) ||
        head.substr(std::min<std::size_t>(257, head.size())).starts_with("ustar\0"sv))
        throw UnsupportedFormat(Files::tr("this kind of archive can't be read."), Files::tr("Unpack it first."));
}

std::shared_ptr<QIODevice> seekableDevice(Input& input) {
    if (input.plainSize)
        return {input.file, &input.file->device()};
    auto buffer = std::make_shared<QBuffer>();
    buffer->setData(readAll(input.bytes));
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

} // namespace

Input openInput(const QString& path) {
    const auto file = std::make_shared<FileSource>(path);
    Input input{file, ByteStream(file), extensionOf(path), file->size()};
    if (isGzip(input.bytes.peek(encodingSampleBytes))) {
        input.bytes = ByteStream(gunzip(std::move(input.bytes)));
        input.plainSize.reset();
    }
    // What a zip holds may be a docx, which is a zip too.
    for (int layer = 0; layer < 2 && isZip(input.bytes.peek(encodingSampleBytes)); ++layer) {
        ZipArchive archive(seekableDevice(input));
        input.plainSize.reset();
        const QStringList files = archive.files();
        if (files.size() != 1 || files[0] == u"word/document.xml") {
            input.package = std::move(archive);
            return input;
        }
        input.bytes = ByteStream(archive.open(files[0]));
        input.extension = extensionOf(files[0]);
    }
    const std::string_view head = input.bytes.peek(encodingSampleBytes);
    refuseKnownFormats(head);
    const bool namedPacked = strings::isAmong(input.extension, "docx xlsx epub zip") ||
                             (input.plainSize && path.endsWith(u".gz", Qt::CaseInsensitive));
    if (namedPacked && head.size() < 4)
        throw damaged(Files::tr("it ends too soon"));
    return input;
}

void refusePackage(const ZipArchive& package) {
    if (package.contains("xl/workbook.xml"))
        throw UnsupportedFormat(Files::tr("a spreadsheet can be a dictionary, but not a text."),
                                Files::tr("To search in it, save it as CSV."));
    if (package.contains("mimetype") || package.contains("[Content_Types].xml"))
        throw UnsupportedFormat(Files::tr("this kind of document can't be read."),
                                Files::tr("Save it as .docx, .xlsx or plain text."));
    throw UnsupportedFormat(Files::tr("this archive holds %1 files, and only one of a single file can be read.")
                                .arg(package.files().size()),
                            Files::tr("Unpack it first."));
}

} // namespace hansift
