#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace hansift {

/// How much of a text, from its first byte that is not ASCII, decides its encoding.
constexpr std::size_t encodingSampleBytes = std::size_t{64} * 1024;

enum class Encoding { Utf8, Utf16Le, Utf16Be, Gb18030, Big5 };

QString encodingName(Encoding encoding);
/// Takes the usual other names too, such as GBK and cp950. Throws Failure.
Encoding encodingNamed(const QString& name);

std::string_view byteOrderMark(Encoding encoding);
std::optional<Encoding> encodingByMark(std::string_view head);

/// For a file with zero bytes and no byte order mark: UTF-16, or nothing for a text with a few stray ones.
/// Throws UnsupportedFormat if the file is binary.
std::optional<Encoding> encodingWithZeros(std::string_view head);

struct EncodingGuess {
    Encoding encoding = Encoding::Utf8;
    bool inDoubt = false; ///< GB18030 and Big5 fit about equally well.
};

/// A sentence for the user, if the guess is in doubt.
QString doubtAbout(EncodingGuess guess);

/// Chooses among UTF-8, GB18030 and Big5. The sample starts at a character, and may end inside one.
EncodingGuess detectEncoding(std::string_view sample);

/// Appends `bytes` to `out` as UTF-8, and returns how many were used: all if they are the `last`, else all but an
/// unfinished character. Each malformed sequence becomes strings::malformedByte.
std::size_t convertToUtf8(Encoding encoding, std::string_view bytes, bool last, std::string& out);

} // namespace hansift
