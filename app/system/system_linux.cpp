#include "app/system/system.h"

#include <QFileInfo>

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>

namespace hansift::system {

bool openShared(QFile& file, const QString& path) {
    file.setFileName(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
}

QString realPath(const QString& path) {
    return QFileInfo(path).canonicalFilePath();
}

bool mayList(const QString& folder) {
    return QFileInfo(folder).isReadable();
}

QStringList undecodableNames(const QString& folder) {
    QStringList names;
    std::error_code ignored;
    for (const auto& child : std::filesystem::directory_iterator(folder.toStdString(), ignored))
        if (const std::string name = child.path().filename(); !QByteArrayView(name).isValidUtf8())
            names << QString::fromStdString(name);
    return names;
}

QString streamPath(const QString& path) {
    const QFileInfo target(path);
    const bool isOfShell = path.startsWith("/dev/std") || path.startsWith("/dev/fd/");
    return isOfShell || (target.exists() && !target.isFile()) ? path : QString();
}

bool isHeldOpen(const QString& /*path*/) {
    return false;
}

void prepareStandardStreams() {
    std::signal(SIGPIPE, SIG_IGN);
}

QString fileBehind(std::FILE* stream) {
    const QFileInfo file("/dev/fd/" + QString::number(fileno(stream)));
    return file.isFile() ? file.canonicalFilePath() : QString();
}

bool isTerminal(const QFileDevice& file) {
    return isatty(file.handle()) != 0;
}

bool writeToTerminal(QFileDevice& terminal, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    return terminal.write(bytes) == bytes.size();
}

bool wasPipeClosed() {
    return errno == EPIPE;
}

} // namespace hansift::system
