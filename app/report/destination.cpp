#include "app/report/destination.h"

#include "app/failure.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#ifdef _WIN32
#include <windows.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#include <cerrno>

namespace hansift {
namespace {

#ifdef _WIN32
bool wasPipeClosed() {
    return errno == EPIPE || errno == EINVAL;
}

bool leadsToTerminal(int descriptor) {
    DWORD mode = 0; // isatty() would say so of NUL too.
    return descriptor >= 0 && GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), &mode);
}
#else
bool wasPipeClosed() {
    return errno == EPIPE;
}

bool leadsToTerminal(int descriptor) {
    return isatty(descriptor) != 0;
}
#endif

std::string withoutControls(std::string_view bytes) {
    QString text = QString::fromUtf8(bytes);
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            character = u' ';
    return text.toStdString();
}

void requireNoInput(const QString& output, const QStringList& inputs) {
    const QFileInfo target(output);
    for (const QString& input : inputs)
        if (const QFileInfo source(input == "-" ? "/dev/stdin" : input);
            target.isFile() && source.size() == target.size() && source == target)
            throw Failure(
                QCoreApplication::translate("Destination", "%1 is an input, so it won't be overwritten.").arg(output),
                QCoreApplication::translate("Destination", "Choose another name for the results."));
}

} // namespace

Destination::Destination(std::FILE* stream)
    : m_name(QCoreApplication::translate("Destination", "standard output")),
      m_isTerminal(leadsToTerminal(fileno(stream))) {
    // Without stdio, which on Windows would hand a console the bytes of a character one by one.
    auto file = std::make_unique<QFile>();
    file->open(fileno(stream), QIODevice::WriteOnly | QIODevice::Unbuffered);
    m_isFile = !file->isSequential() && file->size() == 0;
    m_file = std::move(file);
}

Destination::Destination(const QString& path, const QStringList& inputs) : m_name(path) {
    requireNoInput(path, inputs);
    // A device, a named pipe or a stream that the shell has opened must be written to, not replaced.
    const QFileInfo target(path);
    const bool isStream = path.startsWith("/dev/std") || path.startsWith("/dev/fd/");
    m_isFile = !isStream && (!target.exists() || target.isFile());
    if (m_isFile)
        m_file = std::make_unique<QSaveFile>(path);
    else
        m_file = std::make_unique<QFile>(path);
    if (!m_file->open((isStream ? QIODevice::Append : QIODevice::WriteOnly) | QIODevice::Unbuffered))
        fail();
    m_isTerminal = !m_isFile && leadsToTerminal(m_file->handle());
}

void Destination::write(std::string_view bytes) {
    const std::string harmless = m_isTerminal ? withoutControls(bytes) : std::string();
    if (m_isTerminal)
        bytes = harmless;
    // A pipe may keep us waiting for ever, and abandon() must not wait with us.
    const auto lock = m_isFile ? std::unique_lock(m_temporaryFiles) : std::unique_lock<std::mutex>();
    // A disk that fills up takes a part without a word, and gives its reason at the next try.
    while (!bytes.empty()) {
        const qint64 written = m_file->write(bytes.data(), std::ssize(bytes));
        if (written <= 0 && !m_isFile && wasPipeClosed())
            throw ClosedPipe{};
        if (written <= 0)
            fail();
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void Destination::writeThrough(const QString& path, const std::function<void()>& make) {
    QByteArray bytes;
    {
        const std::scoped_lock lock(m_temporaryFiles);
        QFile file(path);
        const auto removal = qScopeGuard([&file] { file.remove(); });
        make();
        if (file.open(QIODevice::ReadOnly))
            bytes = file.readAll();
        if (file.error() != QFile::NoError)
            throw Failure(path + ": " + file.errorString());
    }
    write({bytes.begin(), bytes.end()});
}

void Destination::commit() {
    const std::scoped_lock lock(m_temporaryFiles);
    if (auto* file = qobject_cast<QSaveFile*>(m_file.get()); file && !file->commit())
        fail();
}

void Destination::abandon() {
    m_temporaryFiles.lock();
    if (auto* file = qobject_cast<QSaveFile*>(m_file.get()); file && file->isOpen()) {
        file->cancelWriting();
        file->commit();
    }
}

void Destination::fail() const {
    throw Failure(
        QCoreApplication::translate("Destination", "Can't write to %1: %2").arg(m_name, m_file->errorString()));
}

} // namespace hansift
