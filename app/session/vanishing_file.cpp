#include "app/session/vanishing_file.h"

#include <QDir>
#include <QUuid>

#include <fcntl.h>
#include <sys/stat.h>

#include <system_error>

#ifdef Q_OS_WIN
#include <io.h>
#endif

namespace hansift {

VanishingFile::VanishingFile()
    : m_path(QDir::temp().filePath("HanSift-" + QUuid::createUuid().toString(QUuid::Id128))) {
#ifdef Q_OS_WIN
    const int handle = _wopen(m_path.toStdWString().c_str(),
                              _O_CREAT | _O_EXCL | _O_WRONLY | _O_NOINHERIT | _O_BINARY | _O_TEMPORARY, _S_IWRITE);
#else
    const int handle = open(QFile::encodeName(m_path), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (handle >= 0)
        QFile::remove(std::exchange(m_path, "/proc/self/fd/" + QString::number(handle)));
#endif
    if (handle < 0)
        throw std::system_error(errno, std::generic_category());
    m_file.open(handle, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle);
}

void VanishingFile::write(std::string_view bytes) {
    for (qint64 written = 0; !bytes.empty(); bytes.remove_prefix(static_cast<std::size_t>(written))) {
        written = m_file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            throw std::runtime_error(m_file.errorString().toStdString());
    }
}

} // namespace hansift
