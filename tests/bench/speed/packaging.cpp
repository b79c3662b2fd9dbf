#include "tests/bench/speed/packaging.h"

namespace hansift::bench {
namespace {

QByteArray wrapEach(const QByteArrayList& items, const QByteArray& before, const QByteArray& after) {
    return before + items.join(after + before) + after;
}

QByteArray epub(const QByteArray& page) {
    return test::zipped({{"META-INF/container.xml", "<container><rootfile full-path='book.opf'/></container>"},
                         {"book.opf", "<package><item id='a' href='a.xhtml'/><itemref idref='a'/></package>"},
                         {"a.xhtml", page}});
}

} // namespace

test::Parts textFiles(const QByteArray& text) {
    QByteArrayList lines = text.split('\n');
    lines.removeAll("");
    const QByteArray page = "<!DOCTYPE html><html><body>" + wrapEach(lines, "<p>", "</p>\n") + "</body></html>";
    return {{"utf-8.txt", text},
            {"utf-16le.txt", test::encoded("\uFEFF" + text, "UTF-16LE")},
            {"utf-16be.txt", test::encoded("\uFEFF" + text, "UTF-16BE")},
            {"gb18030.txt", test::encoded(text, "GB18030")},
            {"text.txt.gz", test::gzipped(text)},
            {"text.zip", test::zipped({{"text.txt", text}})},
            {"text.docx", test::docx(wrapEach(lines, "<w:p><w:r><w:t>", "</w:t></w:r></w:p>"))},
            {"text.html", page},
            {"text.epub", epub(page)},
            {"text.srt", wrapEach(lines, "1\n00:00:01,000 --> 00:00:02,000\n", "\n\n")},
            {"text.vtt", "WEBVTT\n\n" + wrapEach(lines, "00:01.000 --> 00:02.000\n", "\n\n")},
            {"text.ass", "[Script Info]\n\n[Events]\nFormat: Start, End, Text\n" +
                             wrapEach(lines, "Dialogue: 0:00:01.00,0:00:02.00,", "\n")}};
}

test::Parts dictionaryFiles(const QByteArrayList& words) {
    const QByteArray list = wrapEach(words, "", "\n");
    QByteArray cedict;
    for (const QByteArray& word : words)
        cedict += word + ' ' + word + " [ci2 yu3] /a word/a term/\n";
    return {{"list.txt", list},
            {"list-gb18030.txt", test::encoded(list, "GB18030")},
            {"jieba.txt", wrapEach(words, "", " 12 n\n")},
            {"cedict.txt", cedict},
            {"pleco.txt", "// Lesson 1\n" + wrapEach(words, "", "\tci2yu3\ta word\n")},
            {"anki.txt", "#separator:tab\n#html:true\n" + wrapEach(words, "<b>", "</b>\ta word\n")},
            {"rime.dict.yaml", "---\nname: words\n...\n" + wrapEach(words, "", "\tci yu\t12\n")},
            {"table.csv", "word,definition,category\n" + wrapEach(words, "", ",\"a word, a term\",nouns\n")},
            {"table.xlsx",
             test::xlsx({{"words", wrapEach(words, "<row><c t='inlineStr'><is><t>", "</t></is></c></row>")}})}};
}

} // namespace hansift::bench
