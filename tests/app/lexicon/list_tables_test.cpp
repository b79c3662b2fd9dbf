#include "app/io/cells/number_format.h"
#include "tests/app/lexicon/list_fixture.h"

using namespace hansift;
using namespace hansift::test;

namespace {

template <class... Numbers>
QByteArray bytesOf(Numbers... numbers) {
    return (QByteArray(reinterpret_cast<const char*>(&numbers), sizeof(numbers)) + ...);
}

QByteArray utf16(QStringView text) {
    return {reinterpret_cast<const char*>(text.utf16()), text.size() * 2};
}

/// An Excel 97 workbook of one sheet, with a word and a number in each row.
QByteArray xls(const std::vector<std::pair<QStringView, double>>& rows) {
    const auto record = [](u16 type, const QByteArray& data) {
        return bytesOf(type, static_cast<u16>(data.size())) + data;
    };
    const auto start = [&](u16 kind) { return record(0x809, bytesOf(u16{0x600}, kind, u32{0}, u64{0})); };
    const auto globals = [&](qsizetype sheetOffset) {
        return start(5) + record(0x42, bytesOf(u16{1200})) +
               record(0x85, bytesOf(static_cast<u32>(sheetOffset), u16{0}, u16{1}) + "a") + record(0xA, {});
    };
    QByteArray stream = globals(globals(0).size()) + start(0x10) +
                        record(0x200, bytesOf(u32{0}, static_cast<u32>(rows.size()), u16{0}, u16{2}, u16{0}));
    for (u16 row = 0; const auto& [word, number] : rows) {
        stream += record(0x204, bytesOf(row, u32{0}, static_cast<u16>(word.size()), u8{1}) + utf16(word));
        stream += record(0x203, bytesOf(row++, u32{1}, number));
    }
    stream += record(0xA, {});

    // The container has its table of sectors in sector 0, its directory in sector 1, and the stream in the next eight.
    constexpr u32 end = 0xFFFFFFFE;
    constexpr u32 none = 0xFFFFFFFF;
    const auto entry = [&](QStringView name, u8 kind, u32 child, u32 sector, u32 size) {
        return (utf16(name).leftJustified(64, '\0') +
                bytesOf(static_cast<u16>(name.size() * 2 + 2), kind, u8{1}, none, none, child))
                   .leftJustified(116, '\0') +
               bytesOf(sector, u64{size});
    };
    const QByteArray header = QByteArray::fromHex("D0CF11E0A1B11AE1").leftJustified(24, '\0') +
                              QByteArray::fromHex("3E000300FEFF09000600").leftJustified(20, '\0') +
                              bytesOf(1U, 1U, 0U, 4096U, end, 0U, end, 0U, 0U);
    return header.leftJustified(512, '\xFF') +
           bytesOf(0xFFFFFFFDU, end, 3U, 4U, 5U, 6U, 7U, 8U, 9U, end).leftJustified(512, '\xFF') +
           (entry(u"Root Entry", 5, 1, end, 0) + entry(u"Workbook", 2, none, 2, 4096)).leftJustified(512, '\0') +
           stream.leftJustified(4096, '\0');
}

} // namespace

class ListTablesTest : public ListFixture {
    Q_OBJECT

private slots:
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
               "最佳 =say \"no\"; loudly >优秀");
        sample("named scripts", "csv", "English,Traditional,Simplified Chinese,HSK Level,Example\ncloud,雲,云,3,白云\n",
               "雲 =cloud @3 | 云 =cloud @3");
        sample("one column", "csv", "词语\n山\n\"a,b\"\n", "山 | a,b", "a.csv");
    }
    void readsTables() { checkSample(); }

    void readsWeightsAndReplacements_data() {
        addColumns();
        sample("named weights", "csv", "word,weight\n好,2\n棒,3.5\n", "好 ~2 | 棒 ~3.5");
        sample("a total of weights", "csv", "好,2\n差,-5\nTotal,-3\n", "好 ~2 | 差 ~-5");
        sample("a kind of words", "csv", "Negative Word\n差\n", "差", "a.csv");
        sample("negative numbers", "tsv", "好\t2\n差\t−1\n", "好 ~2 | 差 ~-1");
        sample("DUTIR", "csv",
               "词语,词义数,情感分类,强度,极性,辅助情感分类,强度,极性\n喜,1,PA,7,1,,,\n丧,2,NB,5,2,PC,9,1\n奇,1,PC,3,3,"
               ",,\n",
               "喜 @PA ~7 | 丧 @NB ~-5 | 奇 @PC ~0");
        sample("polarities in words", "csv", "word,sentiment\n好,positive\n差,negative\n",
               "好 @positive | 差 @negative");
        sample("ranks and ids", "csv", "frequency_rank,WebNo,character\n9,70,的\n4,18,一\n", "的 | 一");
        sample("a count of 0", "tsv", "麻雀\t5200\n山椒鸟\t0\n", "麻雀 #5200 | 山椒鸟");
        sample("replacements", "csv", "错误写法,正确写法,理由\n帐号,账号,异形词\n", "帐号 =异形词 >账号");
        sample("tags as text", "csv", "word,definition\n<br>标签,a break\n泛型,List<T>\n",
               "<br>标签 =a break | 泛型 =List<T>");
        sample("groups above the header", "csv", "词语,情感,\n,类别,强度\n好,褒,5\n", "好 @褒 ~5");
        sample("a footnote", "csv", "词语,释义\n山,hill\n注：仅供参考\n", "山 =hill");
        sample("a summary", "csv", "词语,释义\n山,hill\n水,water\n\n共2条,名词\n", "山 =hill | 水 =water");
        sample("a pair like a header", "tsv", "冷\t热\n原文\t译文\n前\t后\n", "冷 =热 | 原文 =译文 | 前 =后");
        sample("a word like a header", "csv",
               "word,traditional,pinyin,gloss\n山,山,shān,hill\n名称,名稱,míngchēng,name\n",
               "山 [shān] =hill | 名称 [míng chēng] =name | 名稱 [míng chēng] =name");
        sample("a second header", "csv", "词语,词频\n山,50\nlevel,word\n2,水\n", "山 #50 | 水 @2");
    }
    void readsWeightsAndReplacements() { checkSample(); }

    void readsWorkbooks_data() {
        addColumns();
        const char* counted = "山 #1200 | 水 #35";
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
        sample("a sheet of notes", "xlsx", xlsx({{"使用说明", inlineRow({"请勿改动"})}, {"a", inlineRow({"山"})}}),
               "山");
        sample("digits that Excel hides", "xlsx",
               xlsx({{"a", inlineRow({"词语", "释义"}) +
                               "<row><c t='str'><v>山</v></c><c><v>9.1999999999999993</v></c></row>"}}),
               "山 =9.2");
        sample("labels and numbers", "xls", xls({{u"山", 1200}, {u"水", 35}}), counted, "词表.xls");
    }
    void readsWorkbooks() { checkSample(); }

    void showsNumbersAsExcelDoes() {
        QCOMPARE(cells::NumberFormat::builtIn(14).show(45366), "2024-03-15");
        QCOMPARE(cells::NumberFormat(R"(yyyy"年"m"月"d"日" h:mm)").show(43904.5, true), "2024-03-15 12:00:00");
        QCOMPARE(cells::NumberFormat("000000").show(1), "000001");
        QCOMPARE(cells::NumberFormat("[Red]#,##0.0;-0").show(1234.56), "1234.6");
        QCOMPARE(cells::NumberFormat::builtIn(9).show(0.25), "25%");
        QCOMPARE(cells::NumberFormat("General").show(0.1 + 0.2), "0.3");
    }

    void survivesADamagedWorkbook() {
        const QByteArray whole = xls({{u"山", 1200}, {u"水", 35}});
        QVERIFY(failureOf(whole.first(700)).contains("damaged"));
        int refused = 0;
        for (qsizetype index = 8; index < 1800; ++index) {
            QByteArray file = whole;
            file[index] = static_cast<char>(~file[index]);
            refused += failureOf(file).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 20);
    }

    void decidesOnTheWholeFile() {
        QByteArray file;
        for (int i = 0; i < 5000; ++i)
            file += "词" + QByteArray::number(i) + (i == 3777 ? "\t-1\n" : "\t20\n");
        QCOMPARE(read(file).layout.columns, (std::vector{ColumnRole::Word, ColumnRole::Weight}));
    }
};

QTEST_GUILESS_MAIN(ListTablesTest)
#include "list_tables_test.moc"
