#pragma once

#include <QByteArray>
#include <QString>
#include <QTemporaryDir>

namespace hansift::test {

/// A folder for one test's files, removed with it.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// Writes a file, with the folders above it, and returns its path.
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace hansift::test
