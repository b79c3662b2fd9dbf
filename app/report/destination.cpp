#include "app/report/destination.h"

#include "app/failure.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace hansift {

Destination::Destination() : m_name(QCoreApplication::translate("Destination", "standard output")) {
    auto file = std::make_unique<QFile>();
    file->open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered);
    m_isFile = !file->isSequential() && file->size() == 0;
    m_file = std::move(file);
}

Destination::Destination(const QString& path, const QStringList& inputs) : m_name(path) {
    const QFileInfo target(path);
    const bool exists = target.exists();
    for (const QString& input : inputs)
        if (exists && QFileInfo(input == "-" ? "/dev/stdin" : input) == target)
            throw Failure(
                QCoreApplication::translate("Destination", "%1 is an input, so it won't be overwritten.").arg(path),
                QCoreApplication::translate("Destination", "Choose another name for the results."));
    // A device or a named pipe must be written to, not replaced.
    m_isFile = !exists || target.isFile();
    if (m_isFile)
        m_file = std::make_unique<QSaveFile>(path);
    else
        m_file = std::make_unique<QFile>(path);
    if (!m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail();
}

void Destination::write(std::string_view bytes) {
    // A disk that fills up takes a part without a word, and gives its reason at the next try.
    while (!bytes.empty()) {
        const qint64 written = m_file->write(bytes.data(), std::ssize(bytes));
        if (written <= 0 && (errno == EPIPE || (errno == EINVAL && m_file->isSequential()))) // The latter is Windows'.
            throw ClosedPipe{};
        if (written <= 0)
            fail();
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void Destination::commit() {
    if (auto* file = qobject_cast<QSaveFile*>(m_file.get()); file && !file->commit())
        fail();
}

void Destination::fail() const {
    throw Failure(
        QCoreApplication::translate("Destination", "Can't write to %1: %2").arg(m_name, m_file->errorString()));
}

} // namespace hansift
