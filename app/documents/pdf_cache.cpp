#include "app/documents/pdf_cache.h"

#include "app/base/file_messages.h"

#include <QDateTime>
#include <QStandardPaths>
#include <QTemporaryFile>

#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

#include <atomic>
#include <map>
#include <optional>

namespace hansift {
namespace {

QString entryName(const QByteArray& key, const QByteArray& version) {
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(
        &hash, XXH3_128bits_withSeed(key.data(), key.size(), XXH3_64bits(version.data(), version.size())));
    return QByteArray(reinterpret_cast<const char*>(hash.digest), sizeof hash.digest).toHex() + ".pdftext";
}

/// With a checksum, by which load() knows a damaged entry. Empty if it fails.
QByteArray packed(const QByteArray& text) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!packer)
        return {};
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    QByteArray entry(static_cast<qsizetype>(ZSTD_compressBound(text.size())), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress2(packer.get(), entry.data(), entry.size(), text.data(), text.size());
    entry.truncate(ZSTD_isError(size) ? 0 : static_cast<qsizetype>(size));
    return entry;
}

std::optional<QByteArray> load(const QString& path) {
    QFile file(path);
    // Windows lets only a writer set a file's time, but a cache that is read-only is still of use.
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) && !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray entry = file.read(std::min<qint64>(file.size(), maxUnpackedBytes));
    const u64 size = ZSTD_getFrameContentSize(entry.data(), entry.size());
    if (size > maxUnpackedBytes) // So are the values that stand for errors.
        return std::nullopt;
    QByteArray text(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (ZSTD_decompress(text.data(), size, entry.data(), entry.size()) != size || size == 0)
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    return text;
}

} // namespace

QString PdfCache::usualFolder() {
    const QString chosen = qEnvironmentVariable("HANSIFT_CACHE");
    if (!chosen.isEmpty())
        return chosen == "off" ? QString() : chosen + "/pdf";
    // The command line and the window share it, so it can't go by the name of the program.
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return caches.isEmpty() ? QString() : caches + "/HanSift/pdf";
}

QByteArray PdfCache::get(const QByteArray& key, const QByteArray& version,
                         const std::function<QByteArray()>& extract) const {
    if (m_folder.isEmpty())
        return extract();
    const QString path = m_folder + '/' + entryName(key, version);
    if (std::optional<QByteArray> kept = load(path))
        return *std::move(kept);
    QByteArray text = extract();
    store(path, text);
    return text;
}

void PdfCache::store(const QString& path, const QByteArray& text) const {
    if (!QDir().mkpath(m_folder) ||
        !QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return;
    const QByteArray entry = packed(text);
    QTemporaryFile file(path + ".XXXXXX"); // Only its owner may read such a file.
    if (!file.open() || file.write(entry) != entry.size() || !file.flush())
        return;
    QFile::remove(path); // It may be there, but damaged.
    file.setAutoRemove(!file.rename(path));

    // Listing the folder after each entry would take quadratic time. So a process does it after its first, and leaves
    // room for all that it stores until the next time.
    static std::atomic<u64> storedBytes;
    const u64 room = m_maxBytes / 64 + 1;
    const u64 before = storedBytes.fetch_add(entry.size());
    if (before == 0 || before / room != (before + entry.size()) / room)
        shrinkTo(m_maxBytes - room);
}

u64 PdfCache::shrinkTo(u64 bytes) const {
    if (m_folder.isEmpty())
        return 0;
    // QDir's own sorting asks for a file's time again and again, and crashes if another process removes it meanwhile.
    std::multimap<qint64, QFileInfo, std::greater<>> newestFirst;
    // The second pattern finds what a process left that was killed while it wrote.
    for (const QFileInfo& entry :
         QDir(m_folder).entryInfoList({"*.pdftext", "*.pdftext.*"}, QDir::Files, QDir::Unsorted))
        newestFirst.emplace(entry.lastModified().toMSecsSinceEpoch(), entry);

    u64 newerBytes = 0;
    u64 freed = 0;
    for (const auto& [time, entry] : newestFirst) {
        const u64 size = entry.size();
        newerBytes += size;
        if ((newerBytes > bytes || bytes == 0) && QFile::remove(entry.filePath()))
            freed += size;
    }
    return freed;
}

u64 clearPdfCache() {
    return PdfCache().shrinkTo(0);
}

} // namespace hansift
