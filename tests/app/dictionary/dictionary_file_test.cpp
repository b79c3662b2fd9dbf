#include "app/dictionary/dictionary_file.h"
#include "app/dictionary/lexicon.h"
#include "app/failure.h"
#include "app/report/table_writer.h"
#include "tests/app/text/packing.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace hansift;
using namespace hansift::test;

namespace {

/// Each row as: word #frequency [pinyin] =gloss @category, with " | " between rows.
QString describe(const WordList& rows) {
    QByteArrayList described;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Row row = rows[i];
        std::string text(row.spelling);
        if (row.frequency)
            text += " #" + std::to_string(*row.frequency);
        if (!row.pinyin.empty())
            text.append(" [").append(row.pinyin).append("]");
        if (!row.gloss.empty())
            text.append(" =").append(row.gloss);
        if (!row.category.empty())
            text.append(" @").append(row.category);
        described << QByteArray::fromStdString(text);
    }
    return described.join(" | ");
}

QByteArray scel() {
    const auto block = [](const char* text) {
        const QByteArray bytes = encoded(text, "UTF-16LE");
        return QByteArray(1, static_cast<char>(bytes.size())) + '\0' + bytes;
    };
    const auto hex = QByteArray::fromHex;
    QByteArray file = hex("4015000044435301").leftJustified(0x1540, '\0');
    file[0x120] = 2;
    file += hex("02000000 0000") + block("shan") + hex("0100") + block("shui");
    file += hex("0200 0400 0000 0100") + block("山水") + block("extra") + block("删水") + block("extra");
    return file + hex("0100 0400 0200 0000") + block("A山") + block("extra");
}

QByteArray inlineRow(const QByteArrayList& cells) {
    QByteArray row = "<row>";
    for (const QByteArray& cell : cells)
        row += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
    return row + "</row>";
}

void addColumns() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("format");
    QTest::addColumn<QString>("rows");
}

void sample(const char* what, const char* format, const QByteArray& file, const char* rows,
            const char* name = "a.txt") {
    QTest::addRow("%s: %s", format, what) << name << file << format << rows;
}

} // namespace

class DictionaryFileTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    DictionaryFile read(const QByteArray& file, const DictionaryLayout& request = {}, const QString& name = "a.txt") {
        return readDictionary(m_folder.write(name, file), request);
    }

    QString failureOf(const QByteArray& file, const DictionaryLayout& request = {}) {
        try {
            read(file, request);
        } catch (const Failure& failure) {
            return failure.message();
        }
        return {};
    }

    void checkSample() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, file);
        const DictionaryFile dictionary = read(file, {}, name);
        QTEST(describe(dictionary.rows), "rows");
        QTEST(dictionary.layout.format, "format");
        // The window asks again with the layout that it was shown.
        QTEST(describe(read(file, dictionary.layout, name).rows), "rows");
    }

private slots:
    void readsLists_data() {
        addColumns();
        sample("blanks and comments", "list", "\uFEFF# 注\r\n山\u3000\r\n \r\n#话题\rC#", "山 | #话题 | C#");
        sample("spaces", "list", "Office 365\ndeep learning\n山\n水\n卡拉 OK",
               "Office 365 | deep learning | 山 | 水 | 卡拉 OK");
        sample("a number", "list", "山\n1,000\n", "山 | 1,000");
        sample("proverbs", "list", "活到老，学到老\n一不做，二不休\n", "活到老，学到老 | 一不做，二不休");
        sample("a comma in a few", "list", "山\n水\nInc., Ltd.\n", "山 | 水 | Inc., Ltd.");
        sample("names of columns are words", "list", "词语\n拼音\n", "词语 | 拼音");
        sample("in Word", "list", docx("<w:p><w:t>山</w:t></w:p><w:p><w:t>水</w:t></w:p>"), "山 | 水");
        sample("bars", "terms", "山|水|VIP", "山 | 水 | VIP");
        sample("list commas", "terms", "山、水、云\n风、雨、雪\n", "山 | 水 | 云 | 风 | 雨 | 雪");
        sample("optional fields", "jieba", "山 9 n\nUSB 接口 4\n水\n云 nz\n的是 0\n# 5\n",
               "山 #9 | USB 接口 #4 | 水 | 云 | 的是 #0 | # #5");
        sample("odd numbers and spaces", "jieba", "山  1,200 N\n水\u300011.6\n云 0.01\n", "山 #1200 | 水 #12 | 云 #1");
        sample("fields without a word", "jieba", "山 3\n\x01 7\n水 2\n", "山 #3 | \x01 7 | 水 #2");
        sample("a header", "jieba", "词语 词频\n山 50\n水 30\n\x1A", "山 #50 | 水 #30");
        sample("a title", "jieba", "我的词\n\n山 50\n水 30\n", "山 #50 | 水 #30");
        sample("commas", "terms", "山,水,云\n", "山 | 水 | 云");
        sample("duplicates", "jieba", "山 2\n水 1\n山 7\n山\n云 3", "山 #7 | 水 #1 | 云 #3");
        sample("typed", "spaced", "1. 你好 nǐ hǎo hello\n2、绿 (lu:4) - green\n3. 苹果：apple\n",
               "你好 [nǐ hǎo] =hello | 绿 [lǜ] =green | 苹果 =apple");
        sample("bullets", "spaced", "- 山\n- 水\n", "山 | 水");
        sample("counts first", "spaced", "  120 的\n   45 了\n", "的 #120 | 了 #45");
        sample("any word", "hansift", "# HanSift list 1\n# 注\n行\txíng\n的是\t0\n\"a\",b 3\n7\u200B\n词语\n",
               "# 注 | 行 [xíng] | 的是 #0 | \"a\",b 3 | 7\u200B | 词语");
        sample("edited by hand", "hansift", "# HanSift list 1 \r\n山 \r\n  \r\n\u3000行 \t xíng \r\n",
               "山 | 行 [xíng]");
    }
    void readsLists() { checkSample(); }

    void readsOtherProgramsFiles_data() {
        addColumns();
        const QByteArray cedict = "#! version=1\n綠 绿 [lu:4] /green/CL:個|个[ge4]/\n西安 西安 [[Xi1an1]] /Xi'an/\n";
        const char* cedictRows = "綠 [lǜ] =green; CL:個|个[ge4] | 绿 [lǜ] =green; CL:個|个[ge4] | 西安 [Xī ān] =Xi'an";
        sample("both syntaxes", "cedict", cedict, cedictRows);
        sample("gzip", "cedict", gzipped(cedict), cedictRows);
        sample("zip", "cedict", zipped({{"cedict_ts.u8", cedict}}), cedictRows);
        sample("a comma", "cedict", "一，二 一，二 [yi1 , er4] /x/\n", "一，二 [yī , èr] =x");
        sample("characters", "pinyin", "U+884C: xíng,háng  # 行\nU+20BB7: jí\nU+D800: a\n",
               "行 [xíng] | 行 [háng] | 𠮷 [jí]");
        sample("phrases", "pinyin", "#注\n长大: zhǎng dà # x\n", "长大 [zhǎng dà]");
        sample("cards", "pleco",
               "//课/一\n开学[開學]\tkai1//xue2\tterm\uEAB1\uEAB2starts\uEAB3\n山\n// 二\n长[长]\tcháng, zhǎng\n",
               "开学 [kāi xué] =term; starts @课/一 | 開學 [kāi xué] =term; starts @课/一 | 山 @课/一 | 长 [cháng] @二 "
               "| 长 [zhǎng] @二");
        sample("choices", "opencc", "发\t發 髮\n云\t雲\n", "发 =發; 髮 | 云 =雲");
        sample("default columns", "rime",
               "---\nname: a\n...\n#注\n山水\tshan shui\t20\n行\thang\t5%\n# no comment\n#\t\t0\n",
               "山水 #20 [shan shui] | 行 [hang] | # #1");
        sample("Cangjie", "rime", "name: a\ncolumns: [code, text]\n...\na\t日\nab\t明\nu\t山\n", "日 | 明 | 山");
        sample("headers", "anki",
               "#separator:Semicolon\n#html:true\n#guid column:1\n#deck "
               "column:2\nx!7;第一课;<b>山</b>[sound:a.mp3];\"hill<br>A &amp; B\"\n",
               "山 =hill; A & B @第一课");
        sample("named columns", "anki", "#separator:tab\n#html:false\n#columns:Back\tFront\n<b>\t山\n", "山 =<b>");
        sample("no header", "anki", "山\t<div>山</div><ul><li>hill</li><li>peak</li></ul>\n", "山 =hill; peak");
        sample("commas", "anki", "山,<b>hill</b>\n", "山 =hill");
        sample("a note with only a sound", "anki", "#html:true\n[sound:a.mp3]\n山\n", "山");
        sample("groups", "scel", scel() + "trailer", "山水 [shan shui] | 删水 [shan shui] | A山 [A shan]");
    }
    void readsOtherProgramsFiles() { checkSample(); }

    void readsTables_data() {
        addColumns();
        const char* counted = "山 #1200 | 水 #35";
        sample("padded", "tsv", "山 \t 1200\r水\t35\t\r", counted);
        sample("Unicode text", "tsv", encoded("\uFEFFWord\tFreq.\r\n山\t\"1,200\"\r\n水\t35\r\n", "UTF-16LE"), counted);
        sample("tags", "tsv", "山\t1200\tn\n水\t35\tv\n", counted);
        sample("small counts", "tsv", "山\t5\n水\t3\n", "山 #5 | 水 #3");
        sample("quotation marks as words", "tsv", "\"\t30\n\"山\t20\n水\"\t10\n", "\" #30 | \"山 #20 | 水\" #10");
        sample("English that could be pinyin", "tsv", "变\tchange\n扇子\tfan\n", "变 =change | 扇子 =fan");
        sample("a first row like a header", "tsv", "单词\tword\n山\thill\n", "单词 =word | 山 =hill");
        sample("commas in glosses", "tsv", "山\thill, peak\n水\twater, river\n", "山 =hill, peak | 水 =water, river");
        sample("two scripts", "tsv", "山\t山\tshān\n云\t雲\tyún\n", "山 [shān] | 云 [yún] | 雲 [yún]");
        sample("replacements", "tsv", "帐号\t账号\t规范写法\n登陆\t登录\t别字\n",
               "帐号 =账号; 规范写法 | 登陆 =登录; 别字");
        sample("title and numbers", "csv", "词表,,\n,,\n#,词语,词频\n1,山,1200\n2,水,35\n,,\n", counted);
        sample("row numbers", "csv", "1,山,1200\n2,水,35\n", counted);
        sample("unknown header", "csv", "Wort;Anzahl\n山;1200,0\n水;35\n", counted);
        sample("declared separator", "csv", "sep=;\n山;1.2E+3\n水;３５\n", counted);
        sample("wide commas", "csv", "山，1200\n水，35\n", counted);
        sample("bars", "csv", "山|1200\n水|35\n", counted);
        sample("points in thousands", "csv", "山;1.200\n水;35\n", counted);
        sample("a total", "csv", "山,1200\n水,35\n合计,1235\n", counted);
        sample("a word like a total", "csv", "山,1200\n合计,35\n", "山 #1200 | 合计 #35");
        const char* leveled = "山 @1 | 水 @1 | 云 @2";
        sample("a sum of levels", "csv", "词,级\n山,1\n水,1\n云,2\nTotal,4\n", leveled);
        sample("a count of rows", "csv", "山,1\n水,1\n云,2\n合 计：,3个\n", leveled);
        sample("a total without a number", "csv", "山,1\n水,1\n云,2\nTOTAL,\n", leveled);
        sample("a total's label under the levels", "csv", "1,山\n1,水\n2,云\n总计,3\n", leveled);
        sample("a total under readings", "csv", "山,shān\n水,shuǐ\n合计,2\n", "山 [shān] | 水 [shuǐ]");
        sample("subtotals", "csv", "山;1.200\n小计;1.200\n水;35\n小计;35\nGrand total;1.235;100%\n", counted);
        sample("a word like a total, with a level", "csv", "山,1\n水,1\n合计,6\n", "山 @1 | 水 @1 | 合计 @6");
        sample("a numbered word like a total", "csv", "1,山,1200\n2,水,35\n3,合计,20\n",
               "山 #1200 | 水 #35 | 合计 #20");
        sample("a word like a total, numbered like one", "csv", "序号,词语\n1,山\n2,水\n3,合计\n", "山 | 水 | 合计");
        sample("a word like a total, amid levels", "csv", "山,1\n水,1\n合计,2\n云,2\n",
               "山 @1 | 水 @1 | 合计 @2 | 云 @2");
        sample("a word like a total, without a number", "csv", "山,1200\n水,35\n总数,\n", "山 #1200 | 水 #35 | 总数");
        sample("a total with a dash for its number", "csv", "序号,词,词频\n1,山,1200\n2,水,35\n-,合计,1235\n", counted);
        sample("a total under decimals", "csv", "山,1200.0\n水,35.0\n合计,1235\n", counted);
        sample("a total with a category", "csv", "类别,词,词频\n地,山,5\n地,水,3\n全部,合计,8\n",
               "山 #5 @地 | 水 #3 @地");
        sample("two small totals", "csv", "词,词频\n山,5\n水,3\n合计,8\n总计,8\n", "山 #5 | 水 #3");
        sample("another's entries", "tsv", "entry\tgloss\n\\theta\tangle\n# a note\tof mine\n", "\\theta =angle");
        sample("another's apostrophes", "tsv", "word\tcount\n'-'\t30\nC:\\new\t20\n", "'-' #30 | C:\\new #20");
        sample("Markdown", "csv", "```md\n| 词 | 词频 |\n|---|--:|\n| 山 | 1200 |\n| 水 | 35 |\n```\n", counted);
        sample("levels from a spreadsheet", "csv", "3.0,山\n１,水\n", "山 @3 | 水 @1");
        sample("zhuyin for a reading", "csv", "词,注音\n山,ㄕㄢ\n", "山");
        sample("levels", "csv", "3,山,shan1,hill; peak,\n1,水,shui3,\"water, river\",\n",
               "山 [shān] =hill; peak @3 | 水 [shuǐ] =water, river @1");
        sample("HSK 3.0", "csv", "1（4）,山\n7-9,岳\n", "山 @1 | 岳 @7-9");
        sample("sorted levels", "csv", "山,1\n水,1\n云,2\n", "山 @1 | 水 @1 | 云 @2");
        sample("categories first", "csv", "自然,山\n自然,水\n人,手\n自然,山\n人,山\n人,口\n",
               "山 @自然 | 水 @自然 | 手 @人 | 山 @人 | 口 @人");
        sample("glossary", "csv", "Reason,Term,Replacement\n\"say \"\"no\"\"\nloudly\",最佳,优秀\n",
               "最佳 =say \"no\"; loudly; 优秀");
        sample("named scripts", "csv", "English,Traditional,Simplified Chinese,HSK Level,Example\ncloud,雲,云,3,白云\n",
               "雲 =cloud @3 | 云 =cloud @3");
        sample("one column", "csv", "词语\n山\n\"a,b\"\n", "山 | a,b", "a.csv");
        sample("shared strings", "xlsx",
               xlsx({{"a", "<row r='2'><c r='B2' t='s'><v>0</v></c><c r='D2'><f>A1</f><v>1200</v></c></row>"
                           "<row r='5'><c r='B5' t='s'><v>1</v></c><c r='C5' t='e'><v>#N/A</v></c><c "
                           "r='D5'><v>35</v></c></row>"},
                     {"empty", ""}},
                    "<si><t>山_x000D_</t><rPh><t>shān</t></rPh></si><si><r><t></t></r><r><t>水</t></r></si>"),
               counted);
        sample("merged cells", "xlsx",
               xlsx({{"a", inlineRow({"课", "词"}) + inlineRow({"一", "山"}) + inlineRow({"", "水"}) +
                               inlineRow({"", "云"}) + "<mergeCell ref='A2:A3'/>"}}),
               "山 @一 | 水 @一 | 云");
        sample("sheets", "xlsx",
               xlsx({{"地", inlineRow({"Word"}) + inlineRow({"山"})},
                     {"hidden", inlineRow({"无"})},
                     {"天", inlineRow({"云"})}}),
               "山 @地 | 云 @天");
    }
    void readsTables() { checkSample(); }

    void readsItsOwnExports_data() {
        QTest::addColumn<Format>("format");
        for (const Format format : {Format::Csv, Format::Tsv, Format::Anki, Format::Xlsx})
            QTest::newRow(qPrintable(formatName(format))) << format;
    }
    void readsItsOwnExports() {
        QFETCH(const Format, format);
        const QString path = m_folder.path("export." + formatName(format));
        Destination file(path, {});
        const auto writer = makeTableWriter(format, {"entry", "gloss", "line"}, file);
        QStringList rows;
        for (const std::string_view word : {"=A1", "-ing", "+1", "@山", "\"山\"", "\"", "'em", "C:\\new", "a\\\\b",
                                            "a,b", "# 注", "<b>山</b>", "山[sound:a]", "&amp;"}) {
            writer->add({word, word, static_cast<u64>(rows.size() + 1)});
            rows << QString("%1 =%1").arg(QString::fromUtf8(word));
        }
        writer->finish();
        file.commit();
        const DictionaryFile list = readDictionary(path);
        QCOMPARE(describe(list.rows), rows.join(" | "));
        QCOMPARE(list.notes, QStringList());
    }

    void readsAnExportThatWasPipedOrSavedAgain() {
        QCOMPARE(describe(read("entry\tgloss\tline\n\"山\"\t\"hill, peak\"\t1\na\\tb\tx\\ny\t2\n").rows),
                 "山 =hill, peak | a\tb =x; y");
        QCOMPARE(describe(read("entry,count\n山,12\n合计,12\n").rows), "山 #12 | 合计 #12");
        QCOMPARE(describe(read("entry;count\n'-ing;20\n山;0\n").rows), "-ing #20 | 山");
    }

    void namesAMissingCategory() {
        const auto notesFor = [this](const QStringList& only) {
            const QString path = m_folder.write("a.csv", "word,level\n山,1\n水,2\n");
            return Lexicon({loadList({path, Role::Known, only})}, {}).lists()[0].file.notes;
        };
        QCOMPARE(notesFor({"1", "2"}), QStringList());
        QCOMPARE(notesFor({"1", "9"}),
                 QStringList{"No entry has the category or level 9. Among those that it has: 1, 2."});
        QVERIFY_THROWS_EXCEPTION(Failure, notesFor({"8", "9"}));
    }

    void remarksOnAHeadingOnlyIfItCouldBeAnEntry() {
        for (const char* sure :
             {"word,count\n山,50\n", "词表\n\n词语,释义\n山,hill\n", "Word\n山\n", "词语 词频\n山 50\n水 30\n"})
            QCOMPARE(read(sure, {}, "a.csv").notes, QStringList());
        for (const char* unsure : {"中文\n山\n", "key\nlock\n", "云,many\n山,50\n水,30\n"})
            QCOMPARE(read(unsure, {}, "a.csv").notes, QStringList{"Read as a title or header: line 1."});
    }

    void onesAtTheTopOfALongListAreFrequencies() {
        QByteArray file;
        for (int i = 0; i < 1000; ++i)
            file += "词" + QByteArray::number(i) + (i < 999 ? "\t1\n" : "\t50\n");
        QCOMPARE(read(file).layout.columns, (std::vector{Column::Word, Column::Frequency}));
    }

    void followsTheRequest() {
        const DictionaryFile file = read("山\t5\n水\t3\n", {.columns = {Column::Word, Column::Category}});
        QCOMPARE(describe(file.rows), "山 @5 | 水 @3");
        QCOMPARE(file.preview, (std::vector<QStringList>{{"山", "5"}, {"水", "3"}}));
        QCOMPARE(describe(read("山 5\n", {.format = "list"}).rows), "山 5");
        QCOMPARE(describe(read(encoded("学习", "GBK"), {.encoding = "GBK"}).rows), "学习");
        QCOMPARE(describe(read("山,水\n云,风\n", {.format = "terms"}).rows), "山 | 水 | 云 | 风");
        QVERIFY(failureOf("山", {.format = "morse"}).contains("morse"));
        QVERIFY(failureOf("山\t5", {.columns = {Column::Gloss}}).contains("no column"));
    }

    void importsRimeTables() {
        m_folder.write("more/b.dict.yaml", "name: b\nimport_tables: [a]\n...\n水\n");
        const DictionaryFile file =
            read("name: a\nimport_tables:\n  - more/b # 注\n  - ../c\n...\n山\n", {}, "a.dict.yaml");
        QCOMPARE(describe(file.rows), "山 | 水");
        QVERIFY(file.notes.join(' ').contains("../c.dict.yaml"));
    }

    void reportsLinesByNumber() {
        const DictionaryFile file =
            read("word,count\n山,5\n\"高\n山\",2\n,4\n山,6\n水,many\n" + QByteArray("长").repeated(256) +
                 ",1\n云\xFF,1\n" + QByteArray("长").repeated(255) + ",1");
        QCOMPARE(file.rows.size(), 3U);
        QCOMPARE(file.rows[1].line, 7U);
        QCOMPARE(file.skippedLines, 4U);
        for (const char* part : {"line end: line 3.", "missing: line 5.", "line 6 (山)", "not a number: line 7.",
                                 "255 characters: line 8.", "encoding: line 9."})
            QVERIFY2(file.notes.join(' ').contains(part), part);
        QVERIFY(read(QByteArray("山\n").repeated(1000)).notes[0].endsWith("and 994 more."));
    }

    void saysWhyAGuessIsInDoubt() {
        QVERIFY(read("山\t5\n水\t3\n").notes[0].contains("could be levels"));
        QVERIFY(read("山 5\n水\n云\n").notes[0].contains("jieba"));
        QVERIFY(read(encoded("猫狗", "GBK")).notes[0].contains("Big5"));
        QVERIFY(read("Office 365\n").notes[0].contains("format list"));
        QVERIFY(read(encoded("学习 50", "GBK")).notes.join(' ').contains("GB18030"));
        QVERIFY(read("??,hill\n?,water\n").notes[0].contains("CSV UTF-8"));
        QVERIFY(read("山\n\uFFFD\n").notes[0].contains("damaged"));
        QVERIFY(read(QByteArray("山\n水").leftJustified(100, '\0')).notes[0].contains("unfinished"));
        QVERIFY(read("生词\n山\thill\n水\twater\n").notes[0].contains("could be a title"));
        QVERIFY(read("山,水,云,风\n手,口,耳,目\n").notes[0].contains("format terms"));
        QVERIFY(read("山 50\n水 30\n").notes.isEmpty());
    }

    void namesWhatItCannotRead() {
        for (const char* empty : {"", "\uFEFF \n", "# 注\n", "word,count\n"})
            QVERIFY2(failureOf(empty).contains("a.txt: this dictionary has no entries"), empty);
        QVERIFY(failureOf("# HanSift list 2\n山\n").contains("newer"));
        QVERIFY(failureOf(scel().chopped(26) + QByteArray(26, '\0')).contains("damaged"));
        QVERIFY(failureOf("<!DOCTYPE html><p>404").contains("web page"));
        QVERIFY(failureOf(xlsx({{"a", "<row><c t='s'><v>7</v></c></row>"}})).contains("damaged"));
        for (const QByteArray& file : {scel(), xlsx({{"a", inlineRow({"山"})}}), gzipped("山\n水\n")})
            for (qsizetype size = file.size() - 1; size >= 8; size -= size > file.size() - 100 ? 1 : 97)
                QVERIFY2(failureOf(file.first(size)).contains("damaged"), QByteArray::number(size));
    }

    void guessesTheRoleOfAFile() {
        for (const QByteArray& file : {QByteArray("山\n水\n"), QByteArray("山 5\n"), QByteArray("山|水"),
                                       QByteArray("山,hill\n水,water"), scel(), xlsx({})})
            QVERIFY2(looksLikeDictionary(m_folder.write("a.txt", file)), file.left(20));
        for (const QByteArray& file :
             {QByteArray("第一章\n天亮了。\n他说：走吧！\n"),
              QByteArray("我们 今天 去 山上 看 日出\n天气 有 一点 冷\n"), QByteArray("山、水、云都很美。"),
              QByteArray("第一章\n\t天亮了，我们上山。\n他说\t走吧。\n"), QByteArray("%PDF-"), QByteArray(), docx("")})
            QVERIFY2(!looksLikeDictionary(m_folder.write("a.txt", file)), file.left(20));
    }
};

QTEST_GUILESS_MAIN(DictionaryFileTest)
#include "dictionary_file_test.moc"
