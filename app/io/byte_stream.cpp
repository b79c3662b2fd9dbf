#include "app/io/byte_stream.h"

#include "app/base/file_messages.h"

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

std::size_t ByteSource::read(std::span<char> into) {
    std::size_t filled = 0;
    try {
        for (std::size_t count = 1; count > 0 && filled < into.size() && !m_damage; filled += count)
            count = readSome(into.subspan(filled));
    } catch (const Failure& failure) {
        m_damage = failure;
    }
    return filled;
}

void ByteSource::checkEnd() const {
    if (m_damage)
        throw Failure(*m_damage);
}

std::string_view ByteStream::ahead() const {
    return viewOf(m_ahead).substr(m_start);
}

std::string_view ByteStream::peek(std::size_t count) {
    if (!m_sourceHasEnded && ahead().size() < count) {
        m_ahead = m_ahead.sliced(static_cast<qsizetype>(std::exchange(m_start, 0)));
        m_sourceHasEnded = !growTo(m_ahead, count, *m_source);
    }
    if (m_source && ahead().empty())
        m_source->checkEnd();
    return ahead().substr(0, count);
}

std::size_t ByteStream::readSome(std::span<char> into) {
    if (ahead().empty() && !m_sourceHasEnded) {
        const std::size_t count = m_source->read(into);
        m_sourceHasEnded = count < into.size();
        if (count > 0)
            return count;
    }
    const std::size_t count = peek(1).empty() ? 0 : ahead().copy(into.data(), into.size());
    skip(count);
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
    source.checkEnd();
    return bytes;
}

} // namespace hansift
