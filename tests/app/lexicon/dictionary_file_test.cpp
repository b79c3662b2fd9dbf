#include "app/lexicon/lexicon.h"
#include "app/output/table_writer.h"
#include "app/viewer/list_cache.h"
#include "tests/app/lexicon/list_fixture.h"
#include "tests/support/jobs.h"

using namespace hansift;
using namespace hansift::test;

class DictionaryFileTest : public ListFixture {
    Q_OBJECT

private slots:
    void readsItsOwnExports_data() {
        QTest::addColumn<OutputFormat>("format");
        for (const OutputFormat format : {OutputFormat::Csv, OutputFormat::Tsv, OutputFormat::Anki, OutputFormat::Xlsx})
            QTest::newRow(qPrintable(formatName(format))) << format;
    }
    void readsItsOwnExports() {
        QFETCH(const OutputFormat, format);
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

    void readsTheReadingOnTheBackOfItsOwnCards() {
        const DictionaryFile cards = read("#separator:tab\n#html:true\n#generator:HanSift\n"
                                          "长\tcháng<br>long<br>路很长。\n改\tchange\n# gone.txt: it is missing.\n");
        QCOMPARE(cards.rows.size(), 2U);
        QCOMPARE(QString::fromUtf8(cards.rows[0].pinyin), "cháng");
        QCOMPARE(QString::fromUtf8(cards.rows[0].gloss), "long");
        QCOMPARE(QString::fromUtf8(cards.rows[1].gloss), "change");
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
            return Lexicon({loadList({path, Role::Known, only}, builtinFile())}, {}).lists()[0].file.notes;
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
        QCOMPARE(read(file).layout.columns, (std::vector{ColumnRole::Word, ColumnRole::Frequency}));
    }

    void followsTheRequest() {
        const DictionaryFile file = read("山\t5\n水\t3\n", {.columns = {ColumnRole::Word, ColumnRole::Category}});
        QCOMPARE(describe(file.rows), "山 @5 | 水 @3");
        QCOMPARE(file.preview, (std::vector<QStringList>{{"山", "5"}, {"水", "3"}}));
        QCOMPARE(describe(read("山 5\n", {.format = "list"}).rows), "山 5");
        QCOMPARE(describe(read(encoded("学习", "GBK"), {.encoding = "GBK"}).rows), "学习");
        QCOMPARE(describe(read("山,水\n云,风\n", {.format = "terms"}).rows), "山 | 水 | 云 | 风");
        QVERIFY(failureOf("山", {.format = "morse"}).contains("morse"));
        QVERIFY(failureOf("山\t5", {.columns = {ColumnRole::Gloss}}).contains("no column"));
    }

    void importsRimeTables() {
        m_folder.write("more/b.dict.yaml", "name: b\nimport_tables: [a]\n...\n水\n");
        const DictionaryFile file =
            read("name: a\nimport_tables:\n  - more/b # 注\n  - ../c\n...\n山\n", {}, "a.dict.yaml");
        QCOMPARE(describe(file.rows), "山 | 水");
        QVERIFY(file.notes.join(' ').contains("../c.dict.yaml"));
        QCOMPARE(file.imports, QStringList{m_folder.path("more/b.dict.yaml")});
    }

    void isReadAgainWhenItsRoleOrAnImportChanges() {
        const auto rowsOn = [](const ListCache& cache) {
            return describe(cache.lists()[0].list.value_or(List()).file.rows);
        };
        m_folder.write("b.dict.yaml", "水\n");
        Request request{.lists = {{m_folder.write("a.dict.yaml", "name: a\nimport_tables: [b]\n...\n山\n")}}};
        const ListCache first(request, {}, builtinFile());
        QCOMPARE(rowsOn(first), "山 | 水");
        m_folder.write("b.dict.yaml", "云彩\n");
        QCOMPARE(rowsOn(ListCache(request, first, builtinFile())), "山 | 云彩");

        request.lists = {{m_folder.write("a.txt", "你/妳\n")}, {m_folder.path("b.dict.yaml")}};
        const ListCache asTerms(request, {}, builtinFile());
        QCOMPARE(rowsOn(asTerms), "你/妳");
        request.lists[0].role = Role::Known;
        QCOMPARE(rowsOn(ListCache(request, asTerms, builtinFile())), "你 | 妳");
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

    void refusesWhatItDoesNotUnderstand() {
        const QByteArray sql = "INSERT INTO w VALUES ('山', 0);\nINSERT INTO w VALUES ('水', 1);\n";
        for (const QByteArray& file : {sql, QByteArray("<w>山</w>\n<w>水</w>\n"), QByteArray("山/n\n水/n\n")})
            QVERIFY2(failureOf(file).contains("not understood") && failureOf(file).contains("line 1"), file);
        QCOMPARE(read(sql, {.format = "list"}).rows.size(), 2U);
        QVERIFY(failureOf(",\n- 山\n", {.format = "yaml"}).contains("not valid YAML"));
        QVERIFY(notesOf("山\n<b>水</b>\n云\n").contains("markup or ends in a tag: line 2."));
        QVERIFY(failureOf("[\"山\",\n\"水\" \"云\"]").contains("not valid JSON"));
        QVERIFY(
            failureOf(QByteArray("[").repeated(5000) + "\"山\"" + QByteArray("]").repeated(5000)).contains("a.txt"));
    }

    void reportsWhatItLeavesAside() {
        const DictionaryFile file = read("word,weight\n好,2\n好,3\n差,-1\n差,-1\n");
        QCOMPARE(describe(file.rows), "好 ~2 | 差 ~-1");
        QVERIFY(file.notes[0].endsWith("the one used: line 3 (好)."));
        QVERIFY(notesOf("word,count\n山,5" + QByteArray(",").repeated(300) + "x\n").contains("first 256 columns"));
        QVERIFY(read("山 50\n").hasUnnamedNumbers && !read("word,count\n山,50\n").hasUnnamedNumbers);
        QVERIFY(read("山 50\n").reason.contains("number"));
    }

    void guessesTheRoleOfAFile() {
        for (const char* name : {"a.json", "a.yaml", "a.dic", "a.xls"})
            QVERIFY2(looksLikeDictionary(m_folder.write(name, "[\"山\"]")), name);
        QVERIFY(looksLikeDictionary(m_folder.write("a.xml", "<plecoflash/>")));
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
