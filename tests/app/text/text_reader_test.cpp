#include "app/text/text_file.h"
#include "tests/app/text/packing.h"
#include "tests/support/scratch_folder.h"

#include <QFile>
#include <QTest>

#include <random>

using namespace hansift;
using namespace hansift::test;
using namespace std::chrono_literals;

namespace {

constexpr const char* simplified = "周末我们去山上看日出，虽然天气有一点冷，可是大家都觉得这是一年中最开心的一天。\n";
constexpr const char* traditional = "週末我們去山上看日出，雖然天氣有一點冷，可是大家都覺得這是一年中最開心的一天。\n";

QByteArray drain(TextReader& reader, qsizetype pieceBytes = 100'003) {
    QByteArray text;
    QByteArray piece(pieceBytes, '\0');
    for (qsizetype count = pieceBytes; count == pieceBytes; text += piece.first(count))
        count = static_cast<qsizetype>(reader.read({piece.data(), static_cast<std::size_t>(pieceBytes)}));
    return text;
}

QByteArray epub(const Parts& more = {}) {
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

} // namespace

class TextReaderTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    QByteArray textOf(const QString& name, const QByteArray& file, const TextLayout& request = {}) {
        return drain(*openText(m_folder.write(name, file), request));
    }

    QString failureOf(const QString& name, const QByteArray& file, const TextLayout& request = {}) {
        try {
            textOf(name, file, request);
        } catch (const Failure& failure) {
            return failure.message() + ' ' + failure.advice();
        }
        return {};
    }

private slots:
    void detectsEncodings_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("encoding");
        const auto row = [](const char* name, const QByteArray& text, const char* converter, const char* encoding,
                            const QByteArray& mark = {}) {
            QTest::newRow(name) << encoded(mark + text, converter) << text << encoding;
        };
        const QByteArray prose(simplified);
        const QByteArray preface(3'000'000, 'a');
        row("empty", "", "UTF-8", "UTF-8");
        row("UTF-8 with a mark", prose, "UTF-8", "UTF-8", "\uFEFF");
        row("UTF-16LE", prose + "𠮷", "UTF-16LE", "UTF-16LE", "\uFEFF");
        row("UTF-16BE", prose, "UTF-16BE", "UTF-16BE", "\uFEFF");
        row("GBK that is partly UTF-8", "硫化汞", "GBK", "GB18030");
        row("Chinese with a stray zero", QByteArray("山水\n\0云雨", 14), "UTF-8", "UTF-8");
        row("English with a stray zero", QByteArray("hill").repeated(20) + ' ' + '\0', "UTF-8", "UTF-8");
        row("GB18030 with a mark", "学习", "GB18030", "GB18030", "\uFEFF");
        row("UTF-16LE without a mark", prose, "UTF-16LE", "UTF-16LE");
        row("UTF-16BE without a mark", prose, "UTF-16BE", "UTF-16BE");
        row("GBK with its euro sign", prose + "5€", "GBK", "GB18030");
        row("GB18030", prose + "𠮷", "GB18030", "GB18030");
        row("Big5 with Hong Kong's characters", traditional + QByteArray("佢哋嘅"), "Big5-HKSCS", "Big5");
        row("GBK after much ASCII", preface + prose, "GBK", "GB18030");
        row("UTF-8 after much ASCII", preface + prose, "UTF-8", "UTF-8");
        row("long GB18030 without line ends", prose.trimmed().repeated(20) + QByteArray("𠮷丂山").repeated(600'001),
            "GB18030", "GB18030");
        row("long Big5 without line ends", QByteArray(traditional).trimmed().repeated(40'000), "Big5", "Big5");
        row("long UTF-16 of pairs", QByteArray("𠮷").repeated(700'000), "UTF-16LE", "UTF-16LE", "\uFEFF");
        for (const QByteArray& damaged : {QByteArray("你好\xFF世界"), QByteArray("你好\xE4世界a"), prose.chopped(2),
                                          QByteArray("a\xFF"), prose + '\0' + prose})
            QTest::addRow("damaged UTF-8 %s", damaged.right(8).toHex().constData()) << damaged << damaged << "UTF-8";
        const QByteArray gbk = encoded(prose, "GBK");
        QTest::newRow("damaged GBK") << gbk + "\xFF" + gbk + "\xB0" << prose + "\xFF" + prose + "\xFF" << "GB18030";
    }
    void detectsEncodings() {
        QFETCH(const QByteArray, file);
        QFETCH(const QByteArray, text);
        const auto reader = openText(m_folder.write("a.txt", file));
        QVERIFY(drain(*reader) == text);
        QTEST(reader->info().layout.encoding, "encoding");
        QCOMPARE(reader->sourceBytesRead(), static_cast<u64>(file.size()));
    }

    void followsTheRequest() {
        QCOMPARE(textOf("a.txt", encoded("学习", "GBK"), {.encoding = "gbk"}), "学习");
        QCOMPARE(textOf("a.html", "<p>山", {.format = "text"}), "<p>山");
        QVERIFY(failureOf("a.txt", "山", {.encoding = "morse"}).contains("GB18030"));
        QVERIFY(failureOf("a.txt", "山", {.format = "docx"}).contains("not a docx"));
    }

    void saysWhenTheEncodingIsInDoubt() {
        const auto isInDoubt = [this](const QByteArray& file) {
            return !openText(m_folder.write("a.txt", file))->info().doubt.isEmpty();
        };
        for (const char* word : {"猫狗", "学习", "什么 50 r", "猫", "季节风\n地负海涵\n裂石穿云"})
            QVERIFY2(isInDoubt(encoded(word, "GBK")), word);
        // Two Japanese sentences in Shift_JIS, for which the Windows build has no converter.
        QVERIFY(isInDoubt(QByteArray::fromHex("82b182ea82cd93fa967b8cea82cc95b68fcd82c582b7814293568b4382aa82a2"
                                              "82a282cc82c5814182dd82f182c882c58e5282c9936f82e882dc82b582bd8142")));
        for (const char* text : {"山", "café", "nǐ hǎo", "© 3×4", "α 山", "Привет, как дела?"})
            QVERIFY2(!isInDoubt(text), text);
        QVERIFY(!isInDoubt(encoded(simplified, "GBK")));
    }

    void followsWhatAPageDeclares() {
        QCOMPARE(textOf("a.html", encoded("<META charset='GB2312'>学习", "GBK")), "学习\n");
        QCOMPARE(
            textOf("a.html", encoded("<meta http-equiv=Content-Type content='text/html; charset=big5'>貓狗", "Big5")),
            "貓狗\n");
        QCOMPARE(textOf("a.xhtml", encoded("<?xml version='1.0' encoding='Big5'?><p>貓狗", "Big5")), "貓狗\n");
        // Unless it has clearly been saved in another encoding since.
        QCOMPARE(textOf("a.html", "<meta charset=gbk>山"), "山\n");
        QCOMPARE(textOf("a.html", "<meta charset=utf-8>" + encoded(simplified, "GBK")), simplified);
        QCOMPARE(textOf("a.html", "<meta charset=gbk>" + encoded(traditional, "Big5")), traditional);
    }

    void readsAPageAlikeWhereverItsPiecesEnd() {
        const QByteArray part = "<p title='甲>'>𠮷山&amp;&#x6C34;<!-- 注 --><script>a='<b>'</script><rt>yī</rt>云</p>";
        for (qsizetype shift = 0; shift < part.size(); ++shift)
            QCOMPARE(textOf("a.html", QByteArray(shift, ' ') + part.repeated(300)),
                     QByteArray("𠮷山&水云\n").repeated(300));
    }

    void onlyPlainFilesAreReadByOffset() {
        QCOMPARE(openText(m_folder.write("a.txt", "\uFEFF山"))->info().plainStart, 3U);
        QCOMPARE(openText(m_folder.write("a.txt", "hill"))->info().plainStart, 0U);
        QVERIFY(!openText(m_folder.write("a.txt.gz", gzipped("山")))->info().plainStart);
        QVERIFY(!openText(m_folder.write("a.html", "山"))->info().plainStart);
        QVERIFY(!openText(m_folder.write("a.txt", QByteArray(2'000'000, 'a')))->info().plainStart);
    }

    void takesOutTheText_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& file, const QByteArray& text) {
            QTest::newRow(name) << file << text;
        };
        row("joined.txt.gz", gzipped("山") + gzipped("水"), "山水");
        row("page.HTML.gz", gzipped("<p>山"), "山\n");
        row("one file.zip", zipped({{"书.txt", encoded(simplified, "GBK")}, {"__MACOSX/x", "x"}}), simplified);
        row("docx.zip", zipped({{"a.docx", docx("<w:p><w:t>山</w:t></w:p>")}}), "山\n");
        row("notes.md", "# 山\n**水**", "# 山\n**水**");
        row("page.html",
            "<meta charset=gbk><title>题</title><style>p{}</style><script>a='</p>山'</script><h1>高<b>山</b></h1>"
            "<p>流\n 水 a\nb &amp; &#x4E00;<br>1 < 2<!-- 注 --><table><tr><td>甲<td>乙</table><pre>x  y</pre>",
            "高山\n流水 a b & 一\n1 < 2\n甲\n乙\nx  y\n");
        row("page without an extension", "<!DOCTYPE html><ruby>山<rp>(</rp><rt>shān</rt><rp>)</rp></ruby>水", "山水\n");
        row("zero.html", QByteArray("<p>高山\uFDD0") + '\0' + "流水</p>", "高山\uFDD0流水\n");
        row("damaged.html", "<p>高山\xFF流水</p>", "高山\xFF流水\n");
        row("a.srt",
            "1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}<i>山</i>\r\n42\r\n\r\n2\r\n00:00:03,000 --> "
            "00:00:04,000\r\n1 < 2 > 0",
            "\n\n山\n42\n\n\n\n1 < 2 > 0\n");
        row("a.vtt",
            "WEBVTT\n\nNOTE 注\n\n片头\n00:01.000 --> 00:02.000 line:0\n<v "
            "甲><ruby>山<rt>shān</rt></ruby><00:01.500>&amp;水\n",
            "\n\n\n\n\n\n山&水\n");
        row("a.ass",
            "[Script Info]\nTitle: 题\n[Events]\nFormat: Layer, Start, End, Text\nComment: 0,0:00:00.00,0:00:01.00,注\n"
            "Dialogue: 0,0:00:01.50,0:00:02.00,{\\b1}高{\\p1}m 0 0{\\p0}山,\\N水\n",
            "\n\n\n\n\n高山, 水\n");
        row("without a format.ass",
            "[V4+ Styles]\nFormat: Name, Fontname\n[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,,,0,0,0,,山\n",
            "\n\n\n山\n");
        row("runs.docx",
            docx("<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>高</w:t></w:r><w:del><w:delText>矮</"
                 "w:delText></w:del>"
                 "<w:ins><w:t>山</w:t><w:br/><w:t>水</w:t></w:ins></w:p><w:p/>"
                 "<w:p><w:ruby><w:rt><w:t>yī</w:t></w:rt><w:rubyBase><w:t>一</w:t></w:rubyBase></w:ruby>"
                 "<mc:Choice><w:p><w:t>框</w:t></w:p></mc:Choice><mc:Fallback><w:p><w:t>框</w:t></w:p></"
                 "mc:Fallback><w:t>个</w:t></w:p>"),
            "高山 水\n\n一个\n框\n");
        row("notes.docx",
            docx("<w:p><w:t>正文</w:t></w:p>",
                 {{"word/_rels/document.xml.rels", "<R><Relationship Type='x/footnotes' Target='notes.xml'/></R>"},
                  {"word/notes.xml", "<footnotes><p/><p><t>脚注</t></p></footnotes>"}}),
            "正文\n脚注\n");
        row("book.epub", epub(), "一章\n第二章\n");
    }
    void takesOutTheText() {
        QFETCH(const QByteArray, file);
        QTEST(textOf(QTest::currentDataTag(), file), "text");
    }

    void knowsTheTimesOfCues() {
        const auto srt = openText(
            m_folder.write("a.srt", "1\n00:00:01,5 --> 00:00:02,000\n山\n\n2\n01:02:03,004 --> 01:02:04,000\n水\n"));
        QCOMPARE(srt->info().cues.size(), 2U);
        QCOMPARE(srt->info().cues[0].time, 1500ms);
        QCOMPARE(srt->info().cues[1].line, 6U);
        QCOMPARE(srt->info().cues[1].time, 1h + 2min + 3s + 4ms);
        const auto ass = openText(m_folder.write("a.ass", "[Events]\nDialogue: 0,0:01:00.25,0:01:02.00,,,0,0,0,,山\n"));
        QCOMPARE(ass->info().cues.size(), 1U);
        QCOMPARE(ass->info().cues[0].time, 60'250ms);
    }

    void saysWhatToDoWithOtherFormats() {
        const QByteArray program = QByteArray::fromHex("7f454c460201010000000000000000000300");
        for (const QByteArray& file :
             {QByteArray("%PDF-1.7"), QByteArray("\xD0\xCF\x11\xE0"), program, QByteArray(100, '\0'), xlsx({}),
              zipped({{"a", "山"}, {"b", "水"}}), gzipped(gzipped("山"))})
            QVERIFY_THROWS_EXCEPTION(UnsupportedFormat, textOf("a", file));
        QVERIFY(failureOf("a.docx", docx("<w:altChunk/>")).contains("Open it in Word"));
        QVERIFY(failureOf("a.pdf", "%PDF-1.7").contains("Save it as"));
        QVERIFY(failureOf("a.epub", epub({{"META-INF/encryption.xml", "<e><CipherReference URI='a.html'/></e>"}}))
                    .contains("DRM"));
    }

    void namesATruncatedFile() {
        const QByteArray prose = QByteArray(simplified).repeated(3);
        for (const auto& [name, file] : Parts{{"a.gz", gzipped(prose)}, {"a.docx", docx("<w:p/>")}, {"a.epub", epub()}})
            for (qsizetype size = 2; size < file.size(); size += 7)
                QVERIFY2(failureOf(name, file.first(size)).contains(name + ": the file is damaged"),
                         QByteArray::number(size));
        for (const char* name : {"a.txt.gz", "a.zip", "a.docx"})
            QVERIFY2(failureOf(name, "").contains("damaged"), name);
        QVERIFY(failureOf("a.docx", docx("<w:p>")).contains("damaged"));
    }

    void damageGivesTheTextOrAFailure() {
        std::mt19937 random(1);
        const QByteArray book = epub();
        for (int i = 0; i < 200; ++i) {
            QByteArray file = book;
            file[4 + static_cast<qsizetype>(random() % static_cast<u32>(file.size() - 4))] ^= '\x55';
            if (failureOf("a.epub", file).isEmpty())
                QCOMPARE(textOf("a.epub", file), "一章\n第二章\n");
        }
    }

    void refusesWhatIsPastALimit() {
        QVERIFY(failureOf("a.html", QByteArray("<div>").repeated(100'000)).contains("nest"));
        QVERIFY(failureOf("a.docx", docx(QByteArray("<a>").repeated(100'000))).contains("nest"));
        const auto numbered = [](const QByteArray& pattern, int count) {
            QByteArray all;
            for (int i = 0; i < count; ++i)
                all += QByteArray(pattern).replace('#', QByteArray::number(i));
            return all;
        };
        QCOMPARE(textOf("a.html", "<p" + numbered(" a#='1'", 1000) + ">山"), "山\n");
        QCOMPARE(textOf("a.docx", docx("<p" + numbered(" a#='1'", 1000) + "><t>" + numbered("'#'", 2000) + "</t></p>")),
                 numbered("'#'", 2000) + '\n');
        QVERIFY(failureOf("a.html", "<p" + numbered(" a#='1'", 5000) + ">").contains("attributes"));
        QVERIFY(failureOf("a.docx", docx("<p" + numbered(" a#='>'", 1001) + "/>")).contains("attributes"));
        QVERIFY(failureOf("a.html", numbered("&a#;", 110'000)).contains("names"));
        QVERIFY(failureOf("a.txt.gz", gzipped(QByteArray(1 << 20, 'a')).repeated(10'000)).contains("times its size"));

        QByteArray claimsGigabytes = zipped({{"a.txt", QByteArray(1000, 'a')}});
        claimsGigabytes[claimsGigabytes.indexOf("PK\1\2") + 27] = '\x7F';
        QVERIFY(failureOf("a.zip", claimsGigabytes).contains("512 MiB"));
    }

    void letsAnEditorReplaceTheFile() {
        const QString path = m_folder.write("open.txt", QByteArray(simplified).repeated(2000));
        const auto reader = openText(path);
        QVERIFY(QFile::resize(path, 100'000));
        QVERIFY(QFile::remove(path));
        QCOMPARE(drain(*reader).size(), 100'000);
    }

    void listsFoldersInOrder() {
        for (const char* name : {"shelf/b.txt", "shelf/a/z.txt", "shelf/.git/x", "shelf/~$b.docx", "shelf/书.txt"})
            m_folder.write(name, "山");
        QVERIFY(QFile::link(m_folder.path("shelf"), m_folder.path("shelf/a/loop.lnk")));
        QStringList paths;
        for (const TextFile& file : listTexts({m_folder.path("shelf"), m_folder.path("missing"), "-"})) {
            paths << QString(file.path).remove(m_folder.path("x").chopped(1));
            QCOMPARE(file.size.has_value(), file.fromFolder);
        }
        QCOMPARE(paths, (QStringList{"shelf/a/z.txt", "shelf/b.txt", "shelf/书.txt", "missing", "-"}));
        QVERIFY_THROWS_EXCEPTION(Failure, openText(m_folder.path("missing")));
    }

    void expandsWildcards() {
        for (const char* name : {"[上]2.txt", "[上]1.TXT", "上3.txt", "[上]4.srt"})
            m_folder.write(QString("wild/") + name, "书");
        QStringList paths;
        for (const TextFile& file : listTexts({m_folder.path("wild/[上]?.txt"), m_folder.path("wild/*.md")}))
            paths << QString(file.path).remove(m_folder.path("wild/"));
        QCOMPARE(paths, (QStringList{"[上]1.TXT", "[上]2.txt", "*.md"}));
    }
};

QTEST_GUILESS_MAIN(TextReaderTest)
#include "text_reader_test.moc"
