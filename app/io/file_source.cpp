#include "app/io/file_source.h"

#include "app/base/file_messages.h"
#include "app/base/system.h"
#include "core/stopwatch.h"

#include <QDateTime>
#include <QFileInfo>

namespace hansift {
namespace {

constexpr int standardInput = 0;
/// A file up to this size is read in one call, and Qt takes longer to tell its time than to read it.
constexpr u64 smallFileBytes = 64 * kibibyte;

Failure cannotOpen(const QString& path, const QString& cause) {
    const QFileInfo info(path);
    if (info.isDir())
        return Failure(system::mayList(path) ? Files::tr("this is a folder, where a file is needed.")
                                             : Files::tr("there is no permission to list this folder."));
    if (!info.exists() && info.isSymLink())
        return Failure(Files::tr("this link leads to no file."));
    if (path.contains(QChar::ReplacementCharacter))
        return Failure(
            Files::tr("its name is not in UTF-8, so it can't be opened."),
            Files::tr("Rename it. For names in GBK, \"convmv -r -f gbk -t utf8 --notest FOLDER\" does that."));
    return Failure(Files::tr("can't be opened (%1).").arg(cause));
}

} // namespace

FileSource::FileSource(const QString& path, std::stop_token stop) : m_stop(std::move(stop)) {
    const ScopedTimer waiting(m_waitTime);
    const bool named = path != u"-";
    if (!(named ? system::openShared(m_file, path)
                : m_file.open(standardInput, QIODevice::ReadOnly | QIODevice::Unbuffered)))
        throw cannotOpen(path, m_file.errorString());
    if (named && !m_file.isSequential())
        m_size = static_cast<u64>(m_file.size());
    if (m_size > smallFileBytes)
        m_timeWhenOpened = modificationTime();
}

qint64 FileSource::modificationTime() const {
    return m_file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch();
}

std::size_t FileSource::readSome(std::span<char> into) {
    throwIfStopped(m_stop);
    const ScopedTimer waiting(m_waitTime);
    const qint64 count = m_file.read(into.data(), static_cast<qint64>(std::min(into.size(), 8 * mebibyte)));
    if (count < 0)
        throw Failure(Files::tr("can't be read (%1).").arg(m_file.errorString()));
    if (count == 0 && m_size)
        checkUnchanged();
    m_bytesRead += static_cast<u64>(count);
    return static_cast<std::size_t>(count);
}

void FileSource::checkUnchanged() const {
    const auto size = static_cast<u64>(m_file.size()); // This also makes Qt forget the time that it has cached.
    if (size < m_size)
        throw Failure(Files::tr("it became shorter while it was being read."));
    if (size != m_size || (m_timeWhenOpened && m_timeWhenOpened != modificationTime()))
        throw Failure(Files::tr("it was changed while it was being read."));
}

} // namespace hansift
