#include "app/text/file_source.h"

#include "app/system/system.h"
#include "app/text/files.h"
#include "core/stopwatch.h"

#include <QFileInfo>

namespace hansift {
namespace {

constexpr int standardInput = 0;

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

FileSource::FileSource(const QString& path) {
    const ScopedTimer waiting(m_waitTime);
    const bool named = path != u"-";
    if (!(named ? system::openShared(m_file, path)
                : m_file.open(standardInput, QIODevice::ReadOnly | QIODevice::Unbuffered)))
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
