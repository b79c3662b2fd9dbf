// Books in EPUB.

#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/documents/formats/extractors.h"
#include "app/documents/text_format.h"
#include "app/io/decoder.h"
#include "app/io/xml.h"

#include <QHash>
#include <QSet>
#include <QUrl>

namespace hansift::formats {
namespace {

constexpr const char* containerPart = "META-INF/container.xml";
constexpr const char* encryptionPart = "META-INF/encryption.xml";

/// A reference is a URL, but some makers of books write a name with % or # in it as it is.
QString findPart(const ZipArchive& package, const QString& from, const QString& reference) {
    const QString decoded = resolvePart(from, reference);
    const QString literal = resolvePart(from, QUrl::toPercentEncoding(reference, "/"));
    return !package.contains(decoded) && package.contains(literal) ? literal : decoded;
}

QString contentsPart(ZipArchive& package) {
    for (Xml xml(package, containerPart); xml.next();)
        if (xml.starts(u"rootfile"))
            return findPart(package, {}, xml.attribute(u"full-path"));
    throw damaged(Files::tr("it has no table of contents"));
}

bool mayHoldText(const QString& mediaType) {
    return !mediaType.startsWith(u"image/") || mediaType == u"image/svg+xml";
}

QStringList chapters(ZipArchive& package) {
    const QString contents = contentsPart(package);
    QHash<QString, QString> pages;
    QStringList spine;
    for (Xml xml(package, contents); xml.next();) {
        if (xml.starts(u"item") && mayHoldText(xml.attribute(u"media-type")))
            pages[xml.attribute(u"id")] = findPart(package, contents, xml.attribute(u"href"));
        else if (xml.starts(u"itemref"))
            spine << xml.attribute(u"idref");
    }
    QStringList parts;
    for (const QString& id : spine)
        if (pages.contains(id))
            parts << pages.take(id);
    if (spine.empty())
        throw damaged(Files::tr("it has no table of contents"));
    return parts;
}

/// Books that are free to read may still have encrypted fonts.
QSet<QString> encryptedParts(ZipArchive& package) {
    QSet<QString> parts;
    if (package.contains(encryptionPart))
        for (Xml xml(package, encryptionPart); xml.next();)
            if (xml.starts(u"CipherReference"))
                parts << resolvePart({}, xml.attribute(u"URI"));
    return parts;
}

bool isEpub(ZipArchive& package) {
    return package.contains(containerPart);
}

/// Each file of the spine that has text is a chapter. Its label is its first line, which is nearly always its heading.
void extractEpub(ZipArchive& package, TextBuilder& out) {
    const QSet<QString> encrypted = encryptedParts(package);
    u64 number = 0;
    for (const QString& chapter : chapters(package)) {
        if (encrypted.contains(chapter))
            throw UnsupportedFormat(Files::tr("this book is copy-protected."), Files::tr("Use a copy without DRM."));
        Decoder decoder(ByteStream(package.open(chapter)), {});
        const QByteArray page = readAll(decoder);
        const std::size_t start = out.text().size();
        out.startPart(chapter, viewOf(page));
        extractHtml(viewOf(page), out);

        constexpr std::size_t longestLabel = 60;
        if (const auto heading = strings::Lines(out.text().substr(start, 4 * longestLabel)).next())
            out.anchor(AnchorKind::Chapter, start, ++number,
                       strings::toQString(strings::trimmed(*heading)).left(longestLabel));
    }
}

} // namespace

} // namespace hansift::formats

namespace hansift::registered {

TextFormat epub() {
    using namespace formats;
    return {.name = "epub", .extensions = "epub", .recognizesPackage = isEpub, .extractPackage = extractEpub};
}

} // namespace hansift::registered
