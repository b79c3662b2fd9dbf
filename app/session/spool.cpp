#include "app/session/spool.h"

#include <QCoreApplication>

namespace hansift {

Spool::Spool(const TextFile& text)
    : m_writer([this, text](const std::stop_token& stop) {
          std::optional<Failure> failure;
          try {
              copy(text, stop);
          } catch (const Failure& thrown) {
              failure = thrown;
          } catch (const std::exception& error) {
              failure = Failure(QString::fromUtf8(error.what()));
          }
          const std::scoped_lock lock(m_mutex);
          m_state.hasEnded = true;
          m_state.failure = failure;
      }) {}

Spool::State Spool::state() const {
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

void Spool::copy(const TextFile& text, const std::stop_token& stop) {
    const auto cantWrite = [&](const QString& cause) {
        return Failure(QCoreApplication::translate("Spool", "Can't make a temporary copy of %1 to show it: %2")
                           .arg(text.path, cause));
    };
    if (!m_folder.isValid())
        throw cantWrite(m_folder.errorString());
    QFile out(file().path);
    if (!out.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw cantWrite(out.errorString());
    const auto reader = openText(text.path, text.request);
    std::vector<char> buffer(std::size_t{1} << 19);
    while (!stop.stop_requested()) {
        const auto bytes = static_cast<qint64>(reader->read(buffer));
        if (bytes == 0)
            break;
        if (out.write(buffer.data(), bytes) != bytes)
            throw cantWrite(out.errorString());
        const std::scoped_lock lock(m_mutex);
        m_state.bytes += bytes;
    }
}

} // namespace hansift
