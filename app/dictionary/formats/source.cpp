#include "app/dictionary/formats/source.h"

#include "app/text/decoder.h"
#include "app/text/files.h"

namespace hansift::formats {

using namespace strings;

bool isCodeFence(std::string_view line) {
    return takePrefix(line, "```") && std::ranges::all_of(line, isLower);
}

bool isComment(std::string_view line) {
    if (!takePrefix(line, "#"))
        return isCodeFence(line);
    if (!takePrefix(line, " "))
        return line.empty() || line[0] == '#' || line[0] == '!';
    const std::string_view second = takeUntil(line, " ");
    return !isNumber(trimmed(second)) || !(line.empty() || isJiebaTag(line));
}

DecodedFile decodeFile(ByteStream bytes, const QString& encoding, std::size_t expectedSize) {
    Decoder decoder(std::move(bytes), encoding);
    DecodedFile file{readAll(decoder, expectedSize), decoder.guess()};
    if (!isValidUtf8(viewOf(file.text)))
        file.text = QString::fromUtf8(file.text).toUtf8();
    return file;
}

Source::Source(std::string_view utf8, std::string_view fileExtension) : text(utf8), extension(fileExtension) {
    Lines lines(text);
    for (auto line = lines.next(); line && sample.size() < sampleSize; line = lines.next())
        if (const std::string_view content = trimmed(*line); !content.empty() && !isComment(content))
            sample.push_back(content.substr(0, 4 * kibibyte));
}

} // namespace hansift::formats
