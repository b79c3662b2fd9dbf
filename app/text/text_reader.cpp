#include "app/text/text_reader.h"

#include "app/text/decoder.h"
#include "app/text/files.h"
#include "app/text/formats/documents.h"
#include "app/text/input.h"
#include "app/text/strings.h"
#include "core/stopwatch.h"

namespace hansift {
namespace {

using namespace formats;

/// The format that a name promises, or nothing if the content has to tell.
QString formatByExtension(std::string_view extension) {
    using strings::isAmong;
    if (isAmong(extension, "txt md markdown"))
        return "text";
    if (isAmong(extension, "html htm xhtml shtml"))
        return "html";
    if (isAmong(extension, "ass ssa"))
        return "ass";
    return isAmong(extension, "srt vtt") ? strings::toQString(extension) : QString();
}

QString formatByContent(std::string_view head) {
    if (head.starts_with("WEBVTT"))
        return "vtt";
    if (head.starts_with("[Script Info]"))
        return "ass";
    if (looksLikeSrt(head))
        return "srt";
    return looksLikeHtml(head) ? "html" : "text";
}

class FileReader final : public TextReader {
public:
    FileReader(QString path, const TextLayout& request) : m_path(std::move(path)) {
        const ScopedTimer working(m_time);
        checkFormatName(request.format, textFormats());
        Input input = openInput(m_path);
        m_file = input.file;
        if (input.package)
            openPackage(*input.package);
        else
            openStream(input, request);
    }

    const TextInfo& info() const override { return m_info; }

    std::size_t read(std::span<char> into) override {
        const ScopedTimer working(m_time);
        const std::size_t count = namingFile(m_path, [&] { return m_text.read(into); });
        if (m_decoder && m_decoder->guess() != m_guess)
            noteEncoding(); // It showed only after a long stretch of ASCII.
        return count;
    }

    u64 sourceBytesRead() const override { return std::min(m_file->bytesRead(), m_file->size().value_or(~u64{0})); }
    std::chrono::nanoseconds decodeTime() const override { return m_time - m_file->waitTime(); }

private:
    void openPackage(ZipArchive& package) {
        const bool book = isEpub(package);
        if (!book && !isDocx(package))
            refusePackage(package);
        m_info.layout = {book ? "epub" : "docx", encodingName(Encoding::Utf8)};
        serve(book ? epubText(package) : docxText(package));
    }

    void openStream(Input& input, const TextLayout& request) {
        QString& format = m_info.layout.format;
        format = request.format.isEmpty() ? formatByExtension(input.extension) : request.format;
        if (format == u"docx" || format == u"epub")
            throw Failure(Files::tr("this is not a %1 file.").arg(format));
        m_decoder = std::make_shared<Decoder>(std::move(input.bytes), request.encoding);
        noteEncoding();
        if (input.plainSize)
            m_info.plainStart = m_decoder->plainStart();
        m_text = ByteStream(m_decoder);
        if (format.isEmpty())
            format = formatByContent(m_text.peek(kibibyte));
        if (format == u"text")
            return;

        m_info.plainStart.reset();
        const QByteArray file = readAll(m_text, input.plainSize.value_or(0));
        if (format == u"html") {
            serve(htmlText(viewOf(file)));
            return;
        }
        Subtitles subtitles = format == u"ass" ? assText(viewOf(file)) : srtText(viewOf(file));
        if (format == u"ass" && subtitles.cues.empty() && !file.contains("[Events]"))
            throw damaged(Files::tr("it has no subtitles"));
        m_info.cues = std::move(subtitles.cues);
        serve(subtitles.text);
    }

    void noteEncoding() {
        m_guess = m_decoder->guess();
        m_info.layout.encoding = encodingName(m_guess.encoding);
        m_info.doubt = doubtAbout(m_guess);
    }

    void serve(const std::string& text) { m_text = ByteStream(QByteArray::fromStdString(text)); }

    QString m_path;
    TextInfo m_info;
    std::shared_ptr<FileSource> m_file;
    std::shared_ptr<Decoder> m_decoder;
    EncodingGuess m_guess;
    ByteStream m_text{QByteArray()};
    std::chrono::nanoseconds m_time{};
};

} // namespace

QStringList textFormats() {
    return {"text", "html", "srt", "vtt", "ass", "docx", "epub"};
}

std::unique_ptr<TextReader> openText(const QString& path, const TextLayout& request) {
    return namingFile(path, [&] { return std::make_unique<FileReader>(path, request); });
}

} // namespace hansift
