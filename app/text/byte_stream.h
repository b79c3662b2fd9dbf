#pragma once

#include <QByteArray>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace hansift {

class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Fills `into`, unless the bytes end first, and returns their number. Throws Failure.
    virtual std::size_t read(std::span<char> into) = 0;
};

/// A source that one can look ahead in, without reading any of it twice.
class ByteStream final : public ByteSource {
public:
    explicit ByteStream(std::shared_ptr<ByteSource> source) : m_source(std::move(source)) {}
    explicit ByteStream(QByteArray bytes) : m_ahead(std::move(bytes)) {}

    /// The next `count` bytes, or all that are left. Valid until the next peek() or read().
    std::string_view peek(std::size_t count);
    /// Passes over bytes that peek() has shown.
    void skip(std::size_t count) { m_start += count; }
    std::size_t read(std::span<char> into) override;

private:
    std::string_view ahead() const;

    std::shared_ptr<ByteSource> m_source; ///< Null once it has ended.
    QByteArray m_ahead;
    std::size_t m_start = 0;
};

/// Everything that is left, up to maxUnpackedBytes. With a right `expectedSize`, nothing is copied.
QByteArray readAll(ByteSource& source, std::size_t expectedSize = 0);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace hansift
