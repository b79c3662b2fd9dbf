#pragma once

#include "app/text/byte_stream.h"
#include "core/types.h"

#include <QFile>

#include <chrono>
#include <optional>

namespace hansift {

/// A file, a pipe, or standard input for "-". Other programs stay free to change, replace or delete it.
class FileSource final : public ByteSource {
public:
    explicit FileSource(const QString& path);

    std::size_t read(std::span<char> into) override;

    /// Only a regular file has one.
    std::optional<u64> size() const { return m_size; }
    u64 bytesRead() const { return m_bytesRead; }
    /// The time spent in opening and reading.
    std::chrono::nanoseconds waitTime() const { return m_waitTime; }
    QIODevice& device() { return m_file; }

private:
    QFile m_file;
    std::optional<u64> m_size;
    u64 m_bytesRead = 0;
    std::chrono::nanoseconds m_waitTime{};
};

} // namespace hansift
