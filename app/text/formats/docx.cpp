#include "app/text/files.h"
#include "app/text/formats/documents.h"
#include "app/text/formats/xml.h"

namespace hansift::formats {
namespace {

QString mainPart(ZipArchive& package) {
    for (const Relationship& relationship : relationshipsOf(package, {}))
        if (relationship.kind == u"officeDocument")
            return relationship.part;
    return "word/document.xml";
}

/// Tab stops, text that was moved away, ruby text, and the second copy that Word keeps of each text box.
bool startsUnshown(const Xml& xml) {
    return xml.starts(u"pPr") || xml.starts(u"moveFrom") || xml.starts(u"del") || xml.starts(u"rt") ||
           xml.starts(u"Fallback");
}

QString takeCharacters(Xml& xml) {
    if (xml.starts(u"t"))
        return xml.takeText().replace(u'\n', u' ').replace(u'\r', u' ');
    if (xml.starts(u"tab"))
        return "\t";
    if (xml.starts(u"br") || xml.starts(u"cr"))
        return " ";
    return xml.starts(u"noBreakHyphen") ? "-" : QString();
}

void appendParagraphs(const QByteArray& part, bool keepEmpty, std::string& text) {
    // A text box puts paragraphs inside a paragraph. They follow it, so that they don't cut its words.
    QStringList paragraphs;
    std::vector<qsizetype> open;
    for (Xml xml(part); xml.next();) {
        if (startsUnshown(xml)) {
            xml.skip();
        } else if (xml.starts(u"altChunk")) { // How many web sites export a page for Word.
            throw Failure(Files::tr("part of its text is an embedded file, which only Word unpacks."),
                          Files::tr("Open it in Word, and save it again."));
        } else if (xml.starts(u"p")) {
            open.push_back(paragraphs.size());
            paragraphs.emplace_back();
        } else if (xml.ends(u"p")) {
            open.pop_back();
        } else if (!open.empty()) {
            paragraphs[open.back()] += takeCharacters(xml);
        }
        if (!open.empty())
            continue;
        for (const QString& paragraph : std::exchange(paragraphs, {}))
            if (keepEmpty || !paragraph.isEmpty())
                text.append(paragraph.toStdString()).push_back('\n');
    }
}

} // namespace

bool isDocx(ZipArchive& package) {
    const QString main = mainPart(package);
    return main.startsWith(u"word/") && package.contains(main);
}

std::string docxText(ZipArchive& package) {
    const QString main = mainPart(package);
    std::string text;
    appendParagraphs(package.read(main), true, text);
    const std::vector<Relationship> relationships = relationshipsOf(package, main);
    for (const QStringView kind : {u"footnotes", u"endnotes", u"header", u"footer"})
        for (const Relationship& relationship : relationships)
            if (relationship.kind == kind)
                appendParagraphs(package.read(relationship.part), false, text);
    return text;
}

} // namespace hansift::formats
