#include "app/lexicon/reading/list_text.h"

#include "app/base/file_messages.h"
#include "app/io/decoder.h"

namespace hansift::formats {

using namespace strings;

DecodedFile decodeFile(ByteStream bytes, const QString& encoding, std::size_t expectedSize) {
    Decoder decoder(std::move(bytes), encoding);
    DecodedFile file{readAll(decoder, expectedSize), decoder.guess()};
    if (!isValidUtf8(viewOf(file.text)))
        file.text = QString::fromUtf8(file.text).toUtf8();
    return file;
}

ListText::ListText(std::string_view utf8, std::string_view fileExtension, u32 lineNumber)
    : text(utf8), extension(fileExtension), firstLine(lineNumber) {
    constexpr std::size_t wholeEnd = 512; // Every line in these last bytes is taken.
    constexpr std::size_t probes = 500;
    for (std::string_view rest = text; !rest.empty();) {
        Lines lines(rest);
        const std::string_view line = trimmed(lines.next().value_or(""));
        rest = lines.rest();
        if (line.empty() || isComment(line))
            continue;
        sample.push_back(line.substr(0, 4 * kibibyte));
        const std::size_t skipped = std::min(text.size() / probes, rest.size() - std::min(rest.size(), wholeEnd));
        if (sample.size() >= previewRows && text.size() > 16 * kibibyte && skipped > 0)
            rest.remove_prefix(std::min(rest.find_first_of("\r\n", skipped - 1), rest.size()));
    }
}

} // namespace hansift::formats
