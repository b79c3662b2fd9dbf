#pragma once

#include "app/io/byte_stream.h"
#include "core/types.h"

#include <QFile>

#include <chrono>
#include <optional>

namespace hansift {

/// A file, a pipe, or standard input for "-". Other programs stay free to change, replace or delete it. A file that has
/// been changed in place by the time its end is read counts as damaged.
class FileSource final : public ByteSource {
public:
    explicit FileSource(const QString& path, std::stop_token stop = {});

    /// The size when the file was opened. Only a regular file has one.
    std::optional<u64> size() const { return m_size; }
    /// When the file was last written, in milliseconds since 1970.
    qint64 modificationTime() const;
    u64 bytesRead() const { return m_bytesRead; }
    /// The time spent in opening and reading.
    std::chrono::nanoseconds waitTime() const { return m_waitTime; }
    QIODevice& device() { return m_file; }

private:
    std::size_t readSome(std::span<char> into) override;
    void checkUnchanged() const;

    QFile m_file;
    std::stop_token m_stop;
    std::optional<u64> m_size;
    std::optional<qint64> m_timeWhenOpened;
    u64 m_bytesRead = 0;
    std::chrono::nanoseconds m_waitTime{};
};

} // namespace hansift
