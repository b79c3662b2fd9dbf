#include "app/documents/text_reader.h"

#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/documents/extraction_cache.h"
#include "app/documents/text_format.h"
#include "app/io/decoder.h"
#include "app/io/input.h"
#include "core/stopwatch.h"

namespace hansift {
namespace {

/// An open file whose format has been chosen.
class FileReader final : public TextReader {
public:
    FileReader(QString path, const TextLayout& request, std::stop_token stop)
        : m_path(std::move(path)), m_stop(std::move(stop)) {
        const ScopedTimer working(m_time);
        if (!request.format.isEmpty())
            checkFormatName(request.format, textFormats());
        m_input = openInput(m_path, m_stop);
        if (m_input.package)
            choosePackageFormat(*m_input.package);
        else if (!chooseBinaryFormat())
            chooseCharacterFormat(request);
        describe();
    }

    /// Has read() give the text without its markup, if the format has any.
    void removeMarkup(const TextLayout& request, ExtractionCache* cache) {
        if (isPlain())
            return;
        const ScopedTimer working(m_time);
        const std::optional<u64> size = m_input.file->size();
        if (cache && size)
            m_extracted = cache->get({m_path, *size, m_input.file->modificationTime(), request}, m_stop,
                                     [this] { return extract(false); });
        else
            m_extracted = std::make_shared<const ExtractedText>(extract(false));
        m_text = ByteStream(QByteArray::fromRawData(m_extracted->text.data(), std::ssize(m_extracted->text)));
        m_decoder.reset();
        m_input.package.reset();
    }

    ExtractedText extract(bool mapsSources) {
        TextBuilder builder(m_stop, mapsSources);
        if (m_input.package) {
            m_format->extractPackage(*m_input.package, builder);
        } else if (m_format->extractBytes) {
            m_format->extractBytes(m_path, m_input, builder);
        } else {
            const QByteArray file = readAll(m_text, m_input.plainSize.value_or(0));
            describe();
            builder.startPart({}, viewOf(file));
            if (isPlain())
                builder.append(viewOf(file), viewOf(file));
            else
                m_format->extractCharacters(viewOf(file), builder);
        }
        ExtractedText extracted = std::move(builder).finish();
        m_info.anchors = std::move(extracted.info.anchors);
        m_info.note = std::move(extracted.info.note);
        extracted.info = std::move(m_info);
        return extracted;
    }

    const TextInfo& info() const override { return m_extracted ? m_extracted->info : m_info; }

    std::size_t read(std::span<char> into) override {
        const ScopedTimer working(m_time);
        const std::size_t count = m_text.read(into);
        if (m_decoder && m_decoder->guess() != m_guess)
            describe(); // The encoding showed only after a long stretch of ASCII.
        return count;
    }

    void checkEnd() const override {
        namingFile(m_path, [this] { m_text.checkEnd(); });
    }

    u64 sourceBytesRead() const override {
        const u64 read = m_input.file->bytesRead();
        const u64 size = m_input.file->size().value_or(read);
        return m_extracted ? size : std::min(read, size);
    }

    std::chrono::nanoseconds decodeTime() const override { return m_time - m_input.file->waitTime(); }

private:
    bool isPlain() const { return m_format->isPlain(); }

    void choosePackageFormat(ZipArchive& package) {
        m_format = formatOfPackage(package);
        m_formatReason = "the package has its parts";
        if (!m_format)
            refusePackage(package);
    }

    bool chooseBinaryFormat() {
        m_format = formatOfBytes(m_input.bytes.peek(kibibyte), m_input.extension);
        m_formatReason = "the file starts like one";
        return m_format != nullptr;
    }

    void chooseCharacterFormat(const TextLayout& request) {
        const TextFormat* promised = formatWithExtension(m_input.extension);
        if (!promised && isMediaOrProgram(m_input.bytes.peek(encodingSampleBytes), m_input.extension))
            throw NotADocument(Files::tr("this is a picture, a recording, a font or a program, not a text."));
        m_format = formatNamed(request.format);
        m_formatReason = "it was asked for";
        if (m_format && (m_format->extractPackage || m_format->extractBytes))
            throw Failure(Files::tr("this is not a %1 file.").arg(request.format));

        m_decoder = std::make_shared<Decoder>(std::move(m_input.bytes), request.encoding);
        m_text = ByteStream(m_decoder);
        if (m_input.plainSize)
            m_info.plainStart = m_decoder->plainStart();
        // Web sites offer pages and plain text under the name of a Word file or a PDF.
        if (!m_format && promised && !promised->extractPackage && !promised->extractBytes) {
            m_format = promised;
            m_formatReason = "the file has its extension";
        } else if (!m_format) {
            m_format = &formatOfHead(m_text.peek(kibibyte));
            m_formatReason = isPlain() ? "no other format fits" : "the file starts like one";
        }
        if (!isPlain())
            m_info.plainStart.reset();
    }

    void describe() {
        m_guess = m_decoder ? m_decoder->guess() : EncodingGuess{.reason = "the format says how its text is encoded"};
        m_info.layout = {strings::toQString(m_format->name), encodingName(m_guess.encoding)};
        m_info.doubt = doubtAbout(m_guess);
        m_info.reason =
            QStringLiteral("format %1, as %2; encoding %3, as %4")
                .arg(m_info.layout.format, m_formatReason, m_info.layout.encoding, strings::toQString(m_guess.reason));
    }

    QString m_path;
    std::stop_token m_stop;
    Input m_input;
    const TextFormat* m_format = nullptr;
    const char* m_formatReason = "";
    std::shared_ptr<Decoder> m_decoder;
    EncodingGuess m_guess;
    TextInfo m_info;
    std::shared_ptr<const ExtractedText> m_extracted;
    ByteStream m_text;
    std::chrono::nanoseconds m_time{};
};

} // namespace

std::unique_ptr<TextReader> openText(const QString& path, const TextLayout& request, const std::stop_token& stop,
                                     ExtractionCache* cache) {
    return namingFile(path, [&] {
        auto reader = std::make_unique<FileReader>(path, request, stop);
        reader->removeMarkup(request, cache);
        return reader;
    });
}

ExtractedText extractWithSourceMap(const QString& path, const TextLayout& request, const std::stop_token& stop) {
    return namingFile(path, [&] { return FileReader(path, request, stop).extract(true); });
}

} // namespace hansift
