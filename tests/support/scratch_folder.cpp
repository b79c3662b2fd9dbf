#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace hansift::test {

QString ScratchFolder::write(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    QFileInfo(file).dir().mkpath(".");
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Can't write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray ScratchFolder::read(const QString& name) const {
    QFile file(path(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Can't read %s", qPrintable(file.fileName()));
    return file.readAll();
}

} // namespace hansift::test
