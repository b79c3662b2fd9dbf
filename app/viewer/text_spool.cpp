#include "app/viewer/text_spool.h"

#include <QCoreApplication>
#include <QDir>

namespace hansift {

TextSpool::TextSpool(const TextFile& text)
    : m_writer([this, text](const std::stop_token& stop) {
          std::optional<Failure> failure;
          try {
              copy(text, stop);
          } catch (const Failure& thrown) {
              failure = thrown;
          } catch (const std::exception& error) {
              failure = Failure(QCoreApplication::translate("Spool", "Can't make a temporary copy of %1 to show it: %2")
                                    .arg(text.path, QString::fromUtf8(error.what())),
                                QCoreApplication::translate("Spool", "It needs room in %1. The tables are complete.")
                                    .arg(QDir::toNativeSeparators(QDir::tempPath())));
          }
          const std::scoped_lock lock(m_mutex);
          m_state.hasEnded = true;
          m_state.failure = failure;
      }) {}

TextSpool::State TextSpool::state() const {
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

void TextSpool::copy(const TextFile& text, const std::stop_token& stop) {
    VanishingFile& file = m_file.emplace();
    const auto reader = openText(text.path, text.request);
    std::vector<char> buffer(std::size_t{1} << 19);
    while (!stop.stop_requested()) {
        const std::size_t bytes = reader->read(buffer);
        if (bytes == 0)
            return reader->checkEnd();
        file.write({buffer.data(), bytes});
        const std::scoped_lock lock(m_mutex);
        m_state.file.path = file.path();
        m_state.bytes += bytes;
    }
}

} // namespace hansift
