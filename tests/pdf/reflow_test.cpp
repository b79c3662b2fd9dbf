#include "pdf/lines.h"
#include "pdf/paragraphs.h"
#include "pdf/running_heads.h"

#include <QRegularExpression>
#include <QTest>

namespace hansift::pdf {
namespace {

/// Glyphs in a row, of which a Han character is as wide as the `size`, and a Latin one half as wide.
struct Run {
    QString text;
    float x;
    float y;
    float size = 10;
    float spacing = 0;
    i32 direction = 0;
};
using Runs = QList<Run>;

/// The paragraphs, with "|" after each and "<2>" where a page starts.
QString reflowed(const QList<Runs>& drawn, const std::vector<Rule>& rules = {}) {
    std::vector<Page> pages;
    for (const Runs& runs : drawn) {
        std::vector<Glyph> glyphs;
        for (const Run& run : runs)
            for (float x = run.x; const char32_t character : run.text.toUcs4()) {
                const float width = isWide(character) ? run.size : run.size / 2;
                glyphs.push_back({character, x, run.y, width, run.size, run.direction});
                x += width + run.spacing;
            }
        pages.push_back({linesOf(glyphs, rules), 800});
    }
    dropRunningHeads(pages);
    return QString::fromStdString(paragraphsOf(pages))
        .replace(QRegularExpression("\f(\\d+)\f"), "<\\1>")
        .replace('\n', '|');
}

// Each fills a column of sixteen characters.
constexpr const char* first = "我们沿着山路一直往上走到半山腰的";
constexpr const char* second = "时候天色渐渐暗了下来大家决定在一";
constexpr const char* third = "座小庙旁边过夜等到第二天清早再出";

QString joined(const QStringList& parts) {
    return parts.join(QString());
}

} // namespace

class ReflowTest : public QObject {
    Q_OBJECT

private slots:
    void joinsWrappedLinesOnly() {
        QCOMPARE(reflowed({{{"登山记", 100, 285},
                            {first, 100, 300},
                            {second, 100, 315},
                            {"起休息", 100, 330},
                            {"第二天", 100, 345}}}),
                 joined({"<1>登山记|", first, second, "起休息|第二天|"}));
    }

    void endsAParagraphThatFillsItsLastLine() {
        QCOMPARE(reflowed({{{first, 100, 300}, {"时候天色渐渐暗了下来大家都累了。", 100, 315}, {"第二天", 120, 330}}}),
                 joined({"<1>", first, "时候天色渐渐暗了下来大家都累了。|第二天|"}));
    }

    void putsSpacesOnlyWhereTheyMeanSomething() {
        QCOMPARE(reflowed({{{"年度报告", 100, 300, 10, 12}}}), "<1>年度报告|");
        QCOMPARE(reflowed({{{"年 度 报 告", 100, 300}}}), "<1>年度报告|");
        QCOMPARE(reflowed({{{"第一条　为了保护", 100, 300}}}), "<1>第一条 为了保护|");
        QCOMPARE(reflowed({{{"发行", 100, 300}, {"A", 122.5, 300}, {"股", 130, 300}}}), "<1>发行A股|");
        QCOMPARE(reflowed({{{"big", 100, 300}, {"data", 118, 300}}}), "<1>big data|");
    }

    void mendsWrappedLatin() {
        QCOMPARE(reflowed({{{"We walked up the hill until the", 100, 300},
                            {"sun had set behind the old moun-", 100, 315},
                            {"tain.", 100, 330}}}),
                 "<1>We walked up the hill until the sun had set behind the old mountain.|");
    }

    void countsRedrawnGlyphsOnce() {
        QCOMPARE(reflowed({{{"谢谢 all", 100, 300}, {"谢谢 all", 100.3F, 300.3F}}}), "<1>谢谢 all|");
        QCOMPARE(reflowed({{{"山", 100, 300}, {"山", 100.3F, 300}, {"水", 110, 300}, {"水", 110.3F, 300}}}),
                 "<1>山水|");
    }

    void goesOnPastHeadsFeetAndFootnotes() {
        const auto page = [](int number, const Runs& body) {
            return Runs{{"山水公司年度报告", 100, 40}, {QString("第 %1 页").arg(number), 200, 770}} + body;
        };
        QCOMPARE(reflowed({page(9, {{first, 100, 600}, {second, 100, 615}, {"脚注", 100, 660, 8}}),
                           page(10, {{third, 100, 100}, {"发。", 100, 115}})}),
                 joined({"<1>", first, second, "<2>", third, "发。|<1>脚注|"}));
    }

    void keepsWhatOnlyLooksLikeAHead() {
        QCOMPARE(reflowed({{{"第1课", 100, 40}}, {{"第2课", 100, 40}}}), "<1>第1课|<2>第2课|");
        QCOMPARE(reflowed({{{"山。", 100, 300}, {"1,200.50", 100, 770}}, {{"水。", 100, 300}, {"3,200.75", 100, 770}}}),
                 "<1>山。|1,200.50|<2>水。|3,200.75|");
    }

    void dropsAWatermark() {
        const Run mark{"内部资料", 300, 100, 40, 0, 320};
        QCOMPARE(reflowed({{mark, {"山", 100, 300}}, {mark, {"水", 100, 300}}, {mark, {"云", 100, 300}}}),
                 "<1>山|<2>水|<3>云|");
    }

    void readsTwoColumnsInEitherOrderOfDrawing() {
        Runs left;
        Runs right;
        Runs rows;
        for (const float y : {300.0F, 315.0F, 330.0F, 345.0F, 360.0F}) {
            left.append({first, 100, y});
            right.append({second, 280, y});
            rows << left.back() << right.back();
        }
        const QString whole = "<1>" + QString(first).repeated(5) + QString(second).repeated(5) + '|';
        QCOMPARE(reflowed({left + right}), whole);
        QCOMPARE(reflowed({rows}), whole);
    }

    void joinsWithinACellButNotAcross() {
        QCOMPARE(reflowed({{{"经营活动现", 100, 300},
                            {"金流量", 100, 312},
                            {"本期", 170, 306},
                            {"上期", 220, 306},
                            {"营业收入", 100, 330},
                            {"12", 170, 330}}}),
                 "<1>经营活动现金流量|本期|上期|营业收入|12|");
    }

    void partsRowsAtARule() {
        const Runs rows{{"衍生金融资产", 100, 300}, {"应收票据", 100, 315}, {"12", 200, 315}};
        QCOMPARE(reflowed({rows}, {{95, 190, 304}}), "<1>衍生金融资产|应收票据|12|");
        QCOMPARE(reflowed({rows}, {{100, 160, 302}}), "<1>衍生金融资产应收票据|12|");
    }

    void keepsContentsApart() {
        QCOMPARE(reflowed({{{"第一节重要提示", 100, 300}, {"第二节公司简介", 100, 315}, {"第三节财务", 100, 330}}}),
                 "<1>第一节重要提示|第二节公司简介|第三节财务|");
        const QString dots(30, u'.');
        QCOMPARE(reflowed({{{"提示" + dots + "1", 100, 300}, {"简介" + dots + "5", 100, 315}}}),
                 joined({"<1>提示", dots, "1|简介", dots, "5|"}));
    }

    void trustsTheSpaceThatEndsAParagraph() {
        QCOMPARE(reflowed({{{first, 100, 300},
                            {QString(second) + ' ', 100, 315},
                            {third, 100, 330},
                            {"发。 ", 100, 345},
                            {first, 100, 360},
                            {second, 100, 375},
                            {"起。 ", 100, 390}}}),
                 joined({"<1>", first, second, "|", third, "发。|", first, second, "起。|"}));
        QCOMPARE(reflowed({{{QString(first) + ' ', 100, 300}, {QString(second) + ' ', 100, 315}, {"起。 ", 100, 330}}}),
                 joined({"<1>", first, second, "起。|"}));
    }

    void readsVerticalTextOfSingleGlyphs() {
        Runs runs;
        for (float x = 400; const QString column : {first, second, "起休息一夜。"}) {
            for (float y = 300; const QChar character : column)
                runs.append({character, x, y += 10});
            x -= 15;
        }
        QCOMPARE(reflowed({runs}), joined({"<1>", first, second, "起休息一夜。|"}));
    }
};

} // namespace hansift::pdf

QTEST_GUILESS_MAIN(hansift::pdf::ReflowTest)
#include "reflow_test.moc"
