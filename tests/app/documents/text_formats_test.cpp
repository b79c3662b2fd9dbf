#include "tests/app/documents/text_fixture.h"

using namespace hansift;
using namespace hansift::test;
using namespace std::chrono_literals;
using std::chrono::milliseconds;

class TextFormatsTest : public TextFixture {
    Q_OBJECT

private slots:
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
        row("hidden.html",
            "<body style='display:none'><p>银<span style='color:red; DISPLAY : none'>广<b>告</b></span>行<p hidden>广告"
            "<section>一</section><noscript>广告</noscript><p hidden=until-found>二<div "
            "style='visibility:hidden'>三</div>"
            "<p style='display:none;display:block'>四<p style='mso-display:none'>五",
            "银行\n一\n二\n三\n四\n五\n");
        row("ruby without end tags.html",
            "<ruby><rb>汉<rt>hàn<rb>字<rt>zì</ruby><ruby>山<rp>(<rt>shān</rt>水<rtc><rt>a</rt>b<rb>云</ruby>",
            "汉字山水云\n");
        row("pictures and odd names.epub",
            zipped({{"META-INF\\container.xml", "<container><rootfile full-path='%E4%B9%A6/a.opf'/></container>"},
                    {"书\\a.opf",
                     "<package><item id='a' href='a.svg' media-type='image/svg+xml'/><item id='b' href='1%25#.html'/>"
                     "<item id='c' href='c.png' media-type='image/png'/>"
                     "<itemref idref='a'/><itemref idref='b'/><itemref idref='c'/></package>"},
                    {"书\\A.svg", "<svg><desc>注</desc><text>高<tspan>山</tspan></text><text>水</text></svg>"},
                    {"书/1%25#.html", "云"}}),
            "高山\n水\n云\n");
        row("one space.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n \n银行\n \n片尾\n00:03.000 --> 00:04.000\n山\n",
            "\n\n\n \n银行\n \n\n\n山\n");
        row("trimmed.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n\n银行\n\nNOTE\n注\n", "\n\n\n\n银行\n\n\n\n");
        row("less than.srt", "1\n00:00:01,000 --> 00:00:02,000\nx<y，利润>0 a<b 且 c>d<br/><FONT color=red>山</font>\n",
            "\n\nx<y，利润>0 a<b 且 c>d 山\n");
        row("rolled on.vtt",
            "WEBVTT\n\n00:00.000 --> 00:02.000\n \n高<00:01.000><c>山</c>\n\n00:02.000 --> 00:02.010\n高山\n \n\n"
            "00:02.010 --> 00:04.000\n高山\n水\n\n00:04.000 --> 00:06.000\n水\n水\n",
            "\n\n\n \n高山\n\n\n\n \n\n\n\n水\n\n\n\n水\n");
        row("said again.srt", "1\n00:00:01,000 --> 00:00:02,000\n好\nOK\n\n2\n00:00:02,000 --> 00:00:03,000\n好\nOK\n",
            "\n\n好\nOK\n\n\n\n好\nOK\n");
        row("layers.ass",
            "[Events]\nFormat: Layer, Start, End, Text\nDialogue: 0,0:00:01.00,0:00:02.00,{\\bord5}山\n"
            "Dialogue: 0,0:00:09.00,0:00:10.00,山\nDialogue: 1,0:00:01.00,0:00:02.00,{\\bord0}山\n"
            "Dialogue: 0,0:00:10.00,0:00:10.04,{\\pos(1,1)}山\n",
            "\n\n山\n山\n\n\n");
        const auto field = [](const QByteArray& instruction, const QByteArray& result = {}) -> QByteArray {
            return "<r><fldChar fldCharType='begin'/></r><r><instrText>" + instruction + "</instrText></r>" + result +
                   "<r><fldChar fldCharType='end'/></r>";
        };
        row("fields.docx",
            docx("<p>" + field(R"x( EQ \* jc0 \* "Font:宋体 (正文)" \* hps12 \o \ad(\s \up 11(yín),银))x") +
                 field(R"(eq \o\ad(\s\up 9(</instrText></r><r><instrText>háng),行))") + field(R"(eq \o\ac(○,注))") +
                 field("PAGE", "<r><t>1</t></r>") + field(R"x(XE "索引(一)")x") +
                 field(R"(EQ \x(水))", "<r><t>水</t></r>") + R"x(<fldSimple instr="EQ \x(云)"/></p>)x"),
            "银行注1水云\n");
        row("symbols.docx",
            docx("<p><t>中</t><sym char='F04A'/><t>国</t><Choice><symEx "
                 "char='1F600'/></Choice><Fallback><t>😀</t></Fallback></p>"),
            "中\uF04A国😀\n");
        const QByteArray unmarked = "<p><pPr><rPr><del/></rPr></pPr><t>供应</t></p>";
        row("deleted marks.docx",
            docx(unmarked + "<p><t>链</t></p><tbl><tc>" + unmarked + "</tc><tc><p><t>链</t></p></tc></tbl>"),
            "供应链\n供应\n链\n");
        row("hidden text and a diagram.docx",
            docx("<p><pPr><rPr><vanish/></rPr></pPr><r><t>银</t></r><r><rPr><vanish/></rPr><t>甲</t></r>"
                 "<r><rPr><rStyle "
                 "val='b'/></rPr><t>乙</t></r><r><rPr><rPrChange><vanish/></rPrChange></rPr><t>行</t></r></p>"
                 "<p><pPr><pStyle val='a'/></pPr><r><t>丙</t></r><r><rPr><vanish val='0'/></rPr><t>山</t></r></p>",
                 {{"word/_rels/document.xml.rels", "<R><Relationship Type='x/styles' Target='s.xml'/>"
                                                   "<Relationship Type='x/diagramData' Target='d.xml'/></R>"},
                  {"word/s.xml",
                   "<s><style styleId='a'><vanish/></style><style styleId='b'><basedOn val='a'/></style></s>"},
                  {"word/d.xml", "<d><pt><t><p><r><t>图</t></r></p></t></pt></d>"}}),
            "银行\n山\n图\n");
        row("book.epub", epub(), "一章\n第二章\n");
    }
    void takesOutTheText() {
        QFETCH(const QByteArray, file);
        QTEST(textOf(QTest::currentDataTag(), file), "text");
    }

    void readsAPageAlikeWhereverItsPiecesEnd() {
        const QByteArray part = "<p title='甲>'>𠮷山&amp;&#x6C34;<!-- 注 --><script>a='<b>'</script><rt>yī</rt>云</p>";
        for (qsizetype shift = 0; shift < part.size(); ++shift)
            QCOMPARE(textOf("a.html", QByteArray(shift, ' ') + part.repeated(300)),
                     QByteArray("𠮷山&水云\n").repeated(300));
    }

    void knowsTheTimesOfCues() {
        const auto timesOf = [this](const char* name, const char* file) {
            return openText(folder().write(name, file))->info().anchors.all(AnchorKind::Time);
        };
        const auto srt =
            timesOf("a.srt", "1\n00:00:01,5 --> 00:00:02,000\n山\n\n2\n01:02:03,004 --> 01:02:04,000\n水\n");
        QCOMPARE(srt.size(), 2U);
        QCOMPARE(milliseconds(srt[0].value), 1500ms);
        QCOMPARE(srt[1].line, 6U);
        QCOMPARE(milliseconds(srt[1].value), 1h + 2min + 3s + 4ms);
        const auto ass = timesOf("a.ass", "[Events]\nDialogue: 0,0:01:00.25,0:01:02.00,,,0,0,0,,山\n");
        QCOMPARE(ass.size(), 1U);
        QCOMPARE(milliseconds(ass[0].value), 60'250ms);
    }

    void knowsTheChaptersOfABook() {
        const Anchors anchors = openText(folder().write("a.epub", epub()))->info().anchors;
        QVERIFY(!anchors.has(AnchorKind::Time));
        QVERIFY(!anchors.at(AnchorKind::Chapter, 0));
        QCOMPARE(anchors.at(AnchorKind::Chapter, 1).value_or(Anchor{}).label, "一章");
        const Anchor second = anchors.at(AnchorKind::Chapter, 9).value_or(Anchor{});
        QCOMPARE(second.line, 2U);
        QCOMPARE(second.value, 2U);
        QCOMPARE(second.label, "第二章");
    }
};

QTEST_GUILESS_MAIN(TextFormatsTest)
#include "text_formats_test.moc"
