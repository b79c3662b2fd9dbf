#pragma once

#include "app/text/zip_archive.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace hansift::formats {

/// Walks through the elements of one part of a package. Names have no prefixes. Throws Failure.
class Xml {
public:
    explicit Xml(const QByteArray& bytes);

    /// Moves to the next start or end of an element. False at the end of the document.
    bool next();
    bool starts(QStringView name) const { return m_reader.isStartElement() && m_reader.name() == name; }
    bool ends(QStringView name) const { return m_reader.isEndElement() && m_reader.name() == name; }
    QString attribute(QStringView name) const;
    /// Moves from the start of an element to its end, and returns the text in it.
    QString takeText();
    void skip() { takeText(); }

private:
    bool advance();

    QBuffer m_buffer;
    QXmlStreamReader m_reader;
    std::size_t m_depth = 0;
};

/// The part that `reference`, a relative URL in the part called `from`, leads to.
QString resolvePart(const QString& from, const QString& reference);

/// A link from one part of an Office file to another.
struct Relationship {
    QString id;
    QString kind; ///< Such as "footnotes".
    QString part;
};

/// Those of the package itself for an empty name.
std::vector<Relationship> relationshipsOf(ZipArchive& package, const QString& part);

} // namespace hansift::formats
