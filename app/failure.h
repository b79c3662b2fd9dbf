#pragma once

#include <QString>

#include <stdexcept>

namespace hansift {

/// Something that stops a piece of work, in the user's words and language.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message, QString advice = {})
        : std::runtime_error(message.toStdString()), m_advice(std::move(advice)) {}

    /// What went wrong, with the name of the file if there is one.
    QString message() const { return QString::fromUtf8(what()); }
    /// What to do about it, if there is more to say.
    const QString& advice() const { return m_advice; }

private:
    QString m_advice;
};

} // namespace hansift
