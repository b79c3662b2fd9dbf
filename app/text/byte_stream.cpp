#include "app/text/byte_stream.h"

#include "app/text/files.h"

#include <algorithm>

namespace hansift {
namespace {

/// Reads until `bytes` has that size. False if the source ends first.
bool growTo(QByteArray& bytes, std::size_t size, ByteSource& source) {
    const auto before = static_cast<std::size_t>(bytes.size());
    bytes.reserve(static_cast<qsizetype>(size));
    bytes.resize(static_cast<qsizetype>(size));
    const std::size_t after = before + source.read({bytes.data() + before, size - before});
    bytes.resize(static_cast<qsizetype>(after));
    return after == size;
}

} // namespace

std::string_view ByteStream::ahead() const {
    return viewOf(m_ahead).substr(m_start);
}

std::string_view ByteStream::peek(std::size_t count) {
    if (m_source && ahead().size() < count) {
        m_ahead = m_ahead.sliced(static_cast<qsizetype>(std::exchange(m_start, 0)));
        if (!growTo(m_ahead, count, *m_source))
            m_source.reset();
    }
    return ahead().substr(0, count);
}

std::size_t ByteStream::read(std::span<char> into) {
    std::size_t count = ahead().copy(into.data(), into.size());
    skip(count);
    if (m_source && count < into.size()) {
        count += m_source->read(into.subspan(count));
        if (count < into.size())
            m_source.reset();
    }
    return count;
}

QByteArray readAll(ByteSource& source, std::size_t expectedSize) {
    if (expectedSize > maxUnpackedBytes)
        throw tooLarge();
    QByteArray bytes;
    for (std::size_t size = std::max(expectedSize + 1, 4 * kibibyte); growTo(bytes, size, source);) {
        if (size > maxUnpackedBytes)
            throw tooLarge();
        size = size < maxUnpackedBytes / 4 ? size * 4 : maxUnpackedBytes + 1;
    }
    return bytes;
}

} // namespace hansift
