#pragma once

#include "app/base/destination.h"

#include <QDir>

namespace hansift {

/// Wholly or not at all, with its folder if need be. Throws Failure.
inline void saveFile(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(".");
    Destination file(path, {});
    file.write(bytes.toStdString());
    file.commit();
}

} // namespace hansift
