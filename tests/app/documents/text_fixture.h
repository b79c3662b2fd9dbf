#pragma once

#include "app/documents/text_reader.h"
#include "tests/support/packing.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

namespace hansift::test {

constexpr const char* simplified = "周末我们去山上看日出，虽然天气有一点冷，可是大家都觉得这是一年中最开心的一天。\n";
constexpr const char* traditional = "週末我們去山上看日出，雖然天氣有一點冷，可是大家都覺得這是一年中最開心的一天。\n";

/// Reads to the end or to the damage, without asking which it was.
inline QByteArray drain(TextReader& reader, qsizetype pieceBytes = 100'003) {
    QByteArray text;
    QByteArray piece(pieceBytes, '\0');
    for (qsizetype count = pieceBytes; count == pieceBytes; text += piece.first(count))
        count = static_cast<qsizetype>(reader.read({piece.data(), static_cast<std::size_t>(pieceBytes)}));
    return text;
}

inline QByteArray epub(const Parts& more = {}) {
    return zipped(
        Parts{{"mimetype", "application/epub+zip"},
              {"META-INF/container.xml", "<container><rootfile full-path='book/a.opf'/></container>"},
              {"book/a.opf", "<package><item id='a' href='../a.html'/><item id='b' href='b%201.html'/>"
                             "<itemref idref='b'/><itemref idref='a'/></package>"},
              {"a.html", "<p>第二章</p>"},
              {"book/b 1.html",
               "<?xml version='1.0'?><html><head><title/></head><body><ruby>一<rt>yī</rt></ruby>章</body></html>"}} +
        more);
}

/// What the tests of texts share: each writes a file, and reads it back.
class TextFixture : public QObject {
protected:
    const ScratchFolder& folder() const { return m_folder; }

    QByteArray textOf(const QString& name, const QByteArray& file, const TextLayout& request = {}) {
        const auto reader = openText(m_folder.write(name, file), request);
        const QByteArray text = drain(*reader);
        reader->checkEnd();
        return text;
    }

    QString failureOf(const QString& name, const QByteArray& file, const TextLayout& request = {}) {
        try {
            textOf(name, file, request);
        } catch (const Failure& failure) {
            return failure.message() + ' ' + failure.advice();
        }
        return {};
    }

private:
    ScratchFolder m_folder;
};

} // namespace hansift::test
