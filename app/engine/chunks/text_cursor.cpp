#include "app/engine/chunks/text_cursor.h"

#include "app/base/file_messages.h"

#include <QCoreApplication>
#include <QDateTime>

namespace hansift {

namespace {

std::unique_ptr<FileSource> open(const PlainFile& plain) {
    return namingFile(plain.path, [&] { return std::make_unique<FileSource>(plain.path); });
}

void readAt(FileSource& file, const PlainFile& plain, u64 offset, std::span<char> into) {
    if (!file.device().seek(static_cast<qint64>(plain.textStart + offset)) ||
        namingFile(plain.path, [&] { return file.read(into); }) != into.size())
        throw Failure(
            QCoreApplication::translate("TextCursor", "%1 became shorter while it was being read.").arg(plain.path));
}

} // namespace

void PlainFile::read(u64 offset, std::span<char> into) const {
    readAt(*open(*this), *this, offset, into);
}

TextCursor::TextCursor(const Job& job, const TextFile& file, const std::stop_token& stop)
    : m_reader(job.open(file, stop)), m_info(std::make_shared<TextInfo>(m_reader->info())) {
    if (const auto start = m_info->plainStart) {
        m_plainFile = {file.path, *start};
        m_views = open(*m_plainFile);
        m_asOpened.setFile(file.path);
        m_asOpened.stat();
        m_plainBytes = std::max<u64>(m_asOpened.size(), *start) - *start;
    }
}

std::string_view TextCursor::view(u64 offset, std::size_t bytes) {
    if (m_plainFile) {
        m_window.resize(plainBytesFrom(offset, bytes));
        readAt(*m_views, *m_plainFile, offset, m_window);
        if (m_window.size() < bytes)
            checkUnchanged();
        return m_window;
    }
    const std::size_t start = offset - m_windowStart;
    if (const std::size_t held = m_window.size(); held < start + bytes && !m_hasEnded) {
        m_window.resize(start + bytes);
        m_window.resize(held + m_reader->read(std::span(m_window).subspan(held)));
        m_hasEnded = m_window.size() < start + bytes;
    }
    return std::string_view(m_window).substr(std::min(start, m_window.size()), bytes);
}

void TextCursor::checkUnchanged() const {
    const QFileInfo now(m_asOpened.filePath());
    if (now.size() != m_asOpened.size() || now.lastModified() != m_asOpened.lastModified())
        throw Failure(
            QCoreApplication::translate("TextCursor", "%1 was changed while it was being read.").arg(now.filePath()));
}

std::size_t TextCursor::peek(u64 offset, std::size_t bytes) {
    return m_plainFile ? plainBytesFrom(offset, bytes) : view(offset, bytes).size();
}

void TextCursor::release(u64 offset) {
    // Moving the rest down costs no more than what has been read, however far ahead the window reaches.
    if (!m_plainFile && offset - m_windowStart >= m_window.size() / 2) {
        m_window.erase(0, offset - m_windowStart);
        m_windowStart = offset;
    }
}

} // namespace hansift
