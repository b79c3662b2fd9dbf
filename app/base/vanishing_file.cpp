#include "app/base/vanishing_file.h"

#include "app/base/system.h"

#include <QDir>
#include <QUuid>

namespace hansift {

VanishingFile::VanishingFile()
    : m_path(system::createVanishing(m_file,
                                     QDir::temp().filePath("HanSift-" + QUuid::createUuid().toString(QUuid::Id128)))) {}

void VanishingFile::write(std::string_view bytes) {
    for (qint64 written = 0; !bytes.empty(); bytes.remove_prefix(static_cast<std::size_t>(written))) {
        written = m_file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            throw std::runtime_error(m_file.errorString().toStdString());
    }
}

} // namespace hansift
