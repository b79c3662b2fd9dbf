#pragma once

#include <QFile>

#include <string_view>

namespace hansift {

/// A temporary file that the system itself removes, so that not even a crash leaves a copy of a text behind.
class VanishingFile {
public:
    /// This and write() throw a std::runtime_error with the system's reason.
    VanishingFile();

    /// By which it can be read for as long as this lives.
    const QString& path() const { return m_path; }
    void write(std::string_view bytes);

private:
    QFile m_file;
    QString m_path;
};

} // namespace hansift
