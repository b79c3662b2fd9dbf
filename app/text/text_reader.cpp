#include "app/text/text_reader.h"

#include "app/text/decoder.h"
#include "app/text/files.h"
#include "app/text/input.h"

namespace hansift {
namespace {

class FileReader final : public TextReader {
public:
    FileReader(const QString& path, const TextLayout& request) : m_path(path) {
        const Stopwatch working(m_time);
        checkFormatName(request.format, textFormats());
        Input input = openInput(path);
        m_file = input.file;
        if (input.package)
            refusePackage(*input.package);
        m_decoder = std::make_shared<Decoder>(std::move(input.bytes), request.encoding);
        m_info.layout = {"text", encodingName(m_decoder->guess().encoding)};
        if (input.plainSize)
            m_info.plainStart = m_decoder->plainStart();
    }

    const TextInfo& info() const override { return m_info; }
    std::size_t read(std::span<char> into) override {
        const Stopwatch working(m_time);
        return namingFile(m_path, [&] { return m_decoder->read(into); });
    }
    u64 sourceBytesRead() const override { return m_file->bytesRead(); }
    std::chrono::nanoseconds decodeTime() const override { return m_time - m_file->waitTime(); }

private:
    QString m_path;
    TextInfo m_info;
    std::shared_ptr<FileSource> m_file;
    std::shared_ptr<Decoder> m_decoder;
    std::chrono::nanoseconds m_time{};
};

} // namespace

QStringList textFormats() {
    return {"text"};
}

std::unique_ptr<TextReader> openText(const QString& path, const TextLayout& request) {
    return namingFile(path, [&] { return std::make_unique<FileReader>(path, request); });
}

} // namespace hansift
