#include "app/text/decoder.h"
#include "app/text/files.h"
#include "app/text/formats/documents.h"
#include "app/text/formats/xml.h"

#include <QHash>
#include <QSet>

namespace hansift::formats {
namespace {

constexpr const char* containerPart = "META-INF/container.xml";
constexpr const char* encryptionPart = "META-INF/encryption.xml";

QString contentsPart(ZipArchive& package) {
    for (Xml xml(package.read(containerPart)); xml.next();)
        if (xml.starts(u"rootfile"))
            return xml.attribute(u"full-path");
    throw damaged(Files::tr("it has no table of contents"));
}

QStringList chapters(ZipArchive& package) {
    const QString contents = contentsPart(package);
    QHash<QString, QString> pages;
    QStringList spine;
    for (Xml xml(package.read(contents)); xml.next();) {
        if (xml.starts(u"item") && !xml.attribute(u"media-type").startsWith(u"image/"))
            pages[xml.attribute(u"id")] = resolvePart(contents, xml.attribute(u"href"));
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
        for (Xml xml(package.read(encryptionPart)); xml.next();)
            if (xml.starts(u"CipherReference"))
                parts << resolvePart({}, xml.attribute(u"URI"));
    return parts;
}

} // namespace

bool isEpub(const ZipArchive& package) {
    return package.contains(containerPart);
}

std::string epubText(ZipArchive& package) {
    const QSet<QString> encrypted = encryptedParts(package);
    std::string text;
    for (const QString& chapter : chapters(package)) {
        if (encrypted.contains(chapter))
            throw UnsupportedFormat(Files::tr("this book is copy-protected."), Files::tr("Use a copy without DRM."));
        Decoder page(ByteStream(package.read(chapter)), {});
        text += htmlText(viewOf(readAll(page)));
    }
    return text;
}

} // namespace hansift::formats
