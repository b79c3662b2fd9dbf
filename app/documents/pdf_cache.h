#pragma once

#include "core/types.h"

#include <QDir>

#include <functional>

namespace hansift {

/// Keeps what was extracted from PDFs on the disk, for the user's eyes only. Any number of threads and processes may
/// share a folder, and whatever goes wrong with the disk only means that a file is extracted again.
class PdfCache {
public:
    /// With an empty `folder`, nothing is kept. Past `maxBytes`, the entries that were used longest ago make room.
    explicit PdfCache(QString folder = usualFolder(), u64 maxBytes = u64{4} << 30)
        : m_folder(std::move(folder)), m_maxBytes(maxBytes) {}

    /// Below the user's cache, or below the folder that HANSIFT_CACHE names. Empty if that says "off".
    static QString usualFolder();

    /// Gives what is kept for this `key` and this `version` of the extractor, or else calls `extract` and passes on
    /// what that throws. The key is anything that changes whenever the file does, such as its content.
    QByteArray get(const QByteArray& key, const QByteArray& version, const std::function<QByteArray()>& extract) const;
    /// Removes entries until at most `bytes` are left, and returns how many bytes that has freed.
    u64 shrinkTo(u64 bytes) const;

private:
    void store(const QString& path, const QByteArray& text) const;

    QString m_folder;
    u64 m_maxBytes;
};

/// Removes all that is kept in the usual folder, and returns how many bytes that has freed.
u64 clearPdfCache();

} // namespace hansift
