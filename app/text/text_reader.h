#pragma once

#include "app/failure.h"
#include "core/types.h"

#include <QString>
#include <QStringList>

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hansift {

/// How a text file is read. In a request, whatever is left empty is detected.
struct TextLayout {
    QString format; ///< One of textFormats().
    QString encoding;

    friend bool operator==(const TextLayout&, const TextLayout&) = default;
};

/// A subtitle starts on this line of the text, and lasts until the next one does.
struct Cue {
    u64 line;
    std::chrono::milliseconds time;
};

/// What is known of a text once it is open.
struct TextInfo {
    TextLayout layout;
    /// For a regular file of plain UTF-8, which can be read by offset: where the text starts, after any byte order
    /// mark.
    std::optional<u64> plainStart;
    std::vector<Cue> cues;
    QString doubt; ///< Why the encoding may have been guessed wrong, if it may.
};

/// A text of any format and encoding, as a stream of UTF-8 without a byte order mark. Each malformed sequence of the
/// source stays one malformed sequence here, so that one place can count and report them.
class TextReader {
public:
    virtual ~TextReader() = default;

    virtual const TextInfo& info() const = 0;
    /// Fills `into`, unless the text ends first, and returns the number of bytes. Throws Failure.
    virtual std::size_t read(std::span<char> into) = 0;
    /// How many bytes of the file have been consumed, for showing progress.
    virtual u64 sourceBytesRead() const = 0;
    /// The part of the time in read() and openText() that went into converting, not into waiting for the file.
    virtual std::chrono::nanoseconds decodeTime() const = 0;
};

/// The file is of a kind that holds no text that we can read: PDF, old Office, or binary.
class UnsupportedFormat : public Failure {
public:
    using Failure::Failure;
};

QStringList textFormats();
QStringList encodings();

/// Opens a file, or standard input for "-". Throws a Failure that names it.
std::unique_ptr<TextReader> openText(const QString& path, const TextLayout& request = {});

} // namespace hansift
