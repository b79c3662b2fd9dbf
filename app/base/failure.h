#pragma once

#include <QString>

#include <stdexcept>
#include <stop_token>

namespace hansift {

/// Something that stops a piece of work, in the user's words and language.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message, QString advice = {})
        : std::runtime_error(message.toStdString()), m_cause(message), m_advice(std::move(advice)) {}

    /// The whole sentence: what went wrong, with the name of the file if there is one.
    QString message() const { return QString::fromUtf8(what()); }
    /// The file that setFile() named. Empty if it was not called.
    const QString& path() const { return m_path; }
    /// The message without that file's name.
    const QString& cause() const { return m_cause; }
    /// What to do about it, if there is more to say.
    const QString& advice() const { return m_advice; }

    /// Blames a file. The message so far becomes the cause, and `sentence` becomes the message.
    void setFile(const QString& path, const QString& sentence) {
        m_path = path;
        m_cause = message();
        std::runtime_error::operator=(std::runtime_error(sentence.toStdString()));
    }

private:
    QString m_path;
    QString m_cause;
    QString m_advice;
};

/// The file is of a kind that can't be read, such as an old Office file or an unknown binary one.
class UnsupportedFormat : public Failure {
public:
    using Failure::Failure;
};

/// The file is a picture, a sound, a video, a font or a program, so no text is lost by skipping it.
class NotADocument : public UnsupportedFormat {
public:
    using UnsupportedFormat::UnsupportedFormat;
};

/// The caller asked the work to stop. This is no Failure, as there is nothing to tell the user.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace hansift
