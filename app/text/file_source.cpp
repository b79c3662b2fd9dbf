#include "app/text/file_source.h"

#include "app/text/files.h"
#include "core/stopwatch.h"

#include <QDir>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <windows.h>
#include <fcntl.h>
#include <io.h>
#endif

namespace hansift {
namespace {

constexpr QIODevice::OpenMode unbufferedReading = QIODevice::ReadOnly | QIODevice::Unbuffered;
constexpr int standardInput = 0;

bool openStandardInput(QFile& file) {
#ifdef Q_OS_WIN
    _setmode(standardInput, _O_BINARY);
#endif
    return file.open(standardInput, unbufferedReading);
}

bool openShared(QFile& file, const QString& path) {
#ifdef Q_OS_WIN
    // Editors save by replacing a file, which QFile's way of opening it would forbid.
    HANDLE handle = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_READ,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                FILE_FLAG_SEQUENTIAL_SCAN, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
        return file.open(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDONLY), unbufferedReading,
                         QFile::AutoCloseHandle);
#endif
    file.setFileName(path);
    return file.open(unbufferedReading);
}

Failure cannotOpen(const QString& path, const QString& cause) {
    const QFileInfo info(path);
    if (info.isDir())
        return Failure(info.isReadable() ? Files::tr("this is a folder, where a file is needed.")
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

FileSource::FileSource(const QString& path) {
    const ScopedTimer waiting(m_waitTime);
    const bool named = path != u"-";
    if (!(named ? openShared(m_file, path) : openStandardInput(m_file)))
        throw cannotOpen(path, m_file.errorString());
    if (named && !m_file.isSequential())
        m_size = static_cast<u64>(m_file.size());
}

std::size_t FileSource::read(std::span<char> into) {
    const ScopedTimer waiting(m_waitTime);
    std::size_t filled = 0;
    while (filled < into.size()) {
        const qint64 count = m_file.read(into.data() + filled, static_cast<qint64>(into.size() - filled));
        if (count < 0)
            throw Failure(Files::tr("can't be read (%1).").arg(m_file.errorString()));
        filled += static_cast<std::size_t>(count);
        m_bytesRead += static_cast<u64>(count);
        if (count == 0)
            break;
    }
    return filled;
}

} // namespace hansift
