#include "tests/support/stand_in.h"
#include "tests/ui/user.h"
#include "ui/theme/theme.h"
#include "ui/translations.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace hansift;
using namespace hansift::test;

class WindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_files;
    std::unique_ptr<User> m_user;

    void reopen() {
        if (m_user)
            m_user->window().close();
        m_user.reset();
        m_user = std::make_unique<User>(m_files->path("stored"));
    }

    void match(const QByteArray& text, const QByteArray& words = "中国\tzhōng guó\tChina\n美国\tměi guó\tAmerica\n") {
        m_user->drop({m_files->write("words.tsv", words), m_files->write("text.md", text)});
        m_user->waitForResults();
    }

    QString selectedText() { return m_user->reader().text()->string(m_user->reader().selection()); }

private slots:
    void init() {
        m_files = std::make_unique<ScratchFolder>();
        reopen();
    }
    void cleanup() { m_user.reset(); }

    void aDropEndsInHighlights() {
        match("我去过中国和美国，最爱中国。");
        QCOMPARE(m_user->highlights(), QStringList({"中国", "美国", "中国"}));
        QCOMPARE(m_user->notes().join(' '), "zhōng guó měi guó zhōng guó");
        QCOMPARE(m_user->rows({"Entry", "Count", "Meaning"}), QStringList({"中国 2 China", "美国 1 America"}));
        QVERIFY(m_user->sees("3 matches"));
        QVERIFY(m_user->sees("tsv · UTF-8"));

        const QImage picture = m_user->reader().grab().toImage();
        const auto colourIn = [&](Range word) {
            const QRect box = m_user->reader().boxOf(word);
            return picture.pixelColor(QPoint(box.center().x(), box.top() + 1) * picture.devicePixelRatio()).rgb();
        };
        QCOMPARE(colourIn({0, 2}), theme().surface.rgb());
        QVERIFY(colourIn({3, 5}) != theme().surface.rgb());
    }

    void theSampleFallsBackToCharacters() {
        m_user->click("Words with spaces: 中国 美国 英国 中国");
        m_user->waitForResults();
        QCOMPARE(m_user->highlights(), QStringList({"中(by character)", "国(by character)", "美国", "英国",
                                                    "中(by character)", "国(by character)"}));
    }

    void pastedTextIsReadWithTheBuiltinDictionary() {
        QApplication::clipboard()->setText("我去银行。");
        m_user->press(QKeySequence::Paste);
        QTRY_COMPARE(m_user->session().state(), Session::State::Done);
        m_user->waitForResults();
        QCOMPARE(m_user->notes().join(' '), "wǒ qù yín háng");
        m_user->pick("Tone numbers");
        QTRY_COMPARE(m_user->notes().join(' '), "wo3 qu4 yin2 hang2");
    }

    void everyPinyinLetterLeavesInk() {
        for (const QFont& font : {QApplication::font(), QFont(chineseFontFamilies())})
            for (const QChar letter : QString("āáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜńňǹḿê")) {
                QLabel label(" ");
                label.setFont(font);
                label.resize(40, 40);
                const QImage blank = label.grab().toImage();
                label.setText(letter);
                QVERIFY2(label.grab().toImage() != blank, qUtf8Printable(letter));
            }
    }

    void aDropAreaOverridesTheGuess() {
        m_user->drop({m_files->write("one.txt", "中国")}, &m_user->find<QFrame>("Drop dictionaries here"));
        m_user->drop({m_files->write("list.csv", "中国\n美国\n")}, &m_user->find<QFrame>("Drop texts here"));
        m_user->waitForResults();
        QCOMPARE(m_user->highlights(), QStringList{"中国"});
    }

    void overlapsAndModesShow() {
        match("研究生命。", "研究\n研究生\n生命\n");
        QCOMPARE(m_user->highlights(), QStringList{"研究生"});
        m_user->choose("Mode", "Every occurrence");
        m_user->waitForResults();
        QCOMPARE(m_user->highlights(), QStringList({"研究(overlap)", "研究生", "生命(overlap)"}));
    }

    void hitsInsideOtherWordsAreCountedAndDropped() {
        match("生物特征信息。查询征信，赌*博。", "征信\n赌博\n");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->sees("This would drop 1 match."), 30'000);
        m_user->click("Whole words only");
        m_user->waitForResults();
        QCOMPARE(m_user->highlights(), QStringList{"征信"});
        m_user->click("Across symbols");
        m_user->waitForResults();
        QCOMPARE(m_user->highlights(), QStringList({"征信", "赌*博"}));
        m_user->drop({m_files->write("stopwords.txt", "征信\n的\n")});
        m_user->waitForResults();
        QCOMPARE(m_user->rows({"Entry"}), QStringList{"赌博"});
    }

    void tablesAndMeaningsGoByTheSentence() {
        match("路很长，很长。他长高了。", "长\tzhang3\tto grow\n长\tchang2\tlong\n");
        QCOMPARE(m_user->rows({"Entry", "Pinyin", "Meaning"}), QStringList{"长 cháng, zhǎng long; to grow"});
        m_user->choose("Above the text", "Meanings on matches");
        QCOMPARE(m_user->notes(), QStringList({"long", "long", "to grow"}));
        m_user->openTab("In context");
        QCOMPARE(m_user->rows({"Meaning"}), QStringList({"long", "long", "to grow"}));
    }

    void theHoverCardShowsTextAsText() {
        match("我爱中国。", "中國 中国 [zhong1 guo2] /<b>China/\n");
        QTest::mouseMove(m_user->window().windowHandle(),
                         m_user->reader().mapTo(&m_user->window(), m_user->reader().boxOf({2, 4}).center()));
        auto& card = m_user->find<QFrame>("About this word");
        QVERIFY(m_user->sees("zhōng guó"));
        QCOMPARE(m_user->find<QLabel>("<b>China", &card).textFormat(), Qt::PlainText);
    }

    void theUsualReadingComesFirst() {
        match("他说花。", "說 说 [shui4] /to persuade/\n說 说 [shuo1] /to speak/\n花 花 [Hua1] /surname Hua/\n花 花 "
                          "[hua1] /flower/\n");
        QCOMPARE(m_user->rows({"Entry", "Pinyin"}), QStringList({"说 shuō", "花 huā"}));
        m_user->press({"Right"});
        m_user->press({"Right"});
        const auto& card = m_user->find<QFrame>("About this word");
        QTRY_VERIFY(m_user->sees("[shuì] to persuade"));
        m_user->openTab("Charts");
        QTRY_VERIFY(!card.isVisible());
    }

    void theKeyboardGetsEverywhere() {
        match("美国，Hello。\n" + QByteArray("没有什么。\n").repeated(60'000) + "中国和美国。");
        ReaderView& reader = m_user->reader();
        m_user->press({"F4"});
        QTRY_COMPARE(reader.selection(), Range(0, 2));
        m_user->press({"F8"});
        QTRY_COMPARE(reader.selection(), Range(360'013, 360'015));
        QVERIFY(reader.visible().contains(360'013));
        m_user->press({"Shift+F4"});
        QTRY_COMPARE(selectedText(), "中国");
        m_user->press({"Shift+Right"});
        m_user->press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "中国和");

        m_user->press({"Ctrl+G"});
        m_user->answer("1001");
        QCOMPARE(reader.text()->lineAt(reader.top()), 1001);
        m_user->press(QKeySequence::Find);
        QTest::keyClicks(&m_user->find<QLineEdit>("Find in the text"), "hELL");
        QTRY_COMPARE(selectedText(), "Hell");
    }

    void scrollingShowsEachRowOnce_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("one line") << QByteArray("中国和美国，还有别的地方。").repeated(800);
        QTest::newRow("one word") << QByteArray(20'000, 'x');
        QTest::newRow("mixed line ends") << QByteArray("中国\r\n\r\n美国 👨‍👩‍👧\rabc\n").repeated(60);
    }
    void scrollingShowsEachRowOnce() {
        QFETCH(QByteArray, text);
        match(text);
        ReaderView& reader = m_user->reader();
        const auto isSeamless = [&](Qt::Key key, auto isAtEnd) {
            while (!isAtEnd()) {
                const Range before = reader.visible();
                QTest::keyClick(&reader, key);
                if (reader.visible() == before || !reader.visible().overlaps(before))
                    return false;
            }
            return true;
        };
        QVERIFY(isSeamless(Qt::Key_PageDown, [&] { return reader.visible().end == reader.text()->length(); }));
        QTest::keyClick(&reader, Qt::Key_End);
        QVERIFY(isSeamless(Qt::Key_PageUp, [&] { return reader.top() == 0; }));
    }

    void aTableSortsFiltersCopiesAndJumps() {
        match("美国，中国，美国。");
        m_user->clickHeading("Pinyin");
        m_user->clickHeading("Pinyin");
        QTRY_COMPARE(m_user->rows({"Entry"}), QStringList({"中国", "美国"}));
        QTest::keyClicks(&m_user->find<QLineEdit>("Filter the rows"), "meiguo");
        QTRY_COMPARE(m_user->rows({"Entry"}), QStringList{"美国"});
        m_user->clickRow(0);
        QTRY_COMPARE(m_user->reader().selection(), Range(0, 2));
        m_user->press({"Return"});
        QTRY_COMPARE(m_user->reader().selection(), Range(6, 8));
        m_user->press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "美国\t2\tměi guó\tAmerica\n");
    }

    void aGpuErrorIsExplainedAndTheCpuFinishes() {
        StandIn driver;
        driver.inject({.call = "cuInit", .code = 100, .strikes = 10});
        m_user->click("GPU x64");
        match("中国和美国。");
        QVERIFY(m_user->sees("CUDA_ERROR_NO_DEVICE"));
        QVERIFY(m_user->sees("The driver sees no GPU."));
        QVERIFY(m_user->sees("on the CPU"));
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(m_user->highlights(), QStringList({"中国", "美国"}));

        m_user->click("Use the CPU");
        m_user->waitForResults();
        QCOMPARE(m_user->session().project().options.backend, Backend::Cpu);
        QVERIFY(!m_user->sees("CUDA_ERROR"));
    }

    void theGpuHighlightsAndTimesADrop() {
        const auto driver = standInUnlessRealGpu();
        m_user->click("GPU x64");
        match("中国和美国。");
        QCOMPARE(m_user->highlights(), QStringList({"中国", "美国"}));
        QVERIFY(m_user->sees("on the GPU x64"));
    }

    void aGpuCanBeExaminedChosenAndCompared() {
        StandIn driver;
        driver.setDeviceCount(2);
        match("中国和美国。");
        m_user->openTab("GPU");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->sees("Vector sum"), 60'000);
        m_user->click("Copy the report");
        QVERIFY(QApplication::clipboard()->text().contains("GPU x64, device 1"));
        m_user->choose("Which GPU", m_user->find<QComboBox>("Which GPU").itemText(1));
        m_user->click("GPU x64");
        m_user->waitForResults();
        QCOMPARE(m_user->session().blockIndex()->job().device, 1);
        QVERIFY(m_user->sees("on the GPU x64"));

        m_user->openTab("Speed");
        QVERIFY(m_user->find<QWidget>("Time by stage").accessibleDescription().contains("Copy in"));
        m_user->click("Compare backends");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->sees("GPU x64 agrees with the CPU"), 60'000);
    }

    void chartsAreSaved() {
        match("中国和美国和中国。");
        m_user->openTab("Charts");
        QCOMPARE(m_user->find<QWidget>("The commonest entries").accessibleDescription(), "中国: 2, 美国: 1");
        m_user->click("Save as PNG or PDF");
        m_user->saveAs(m_files->path("chart.png"));
        QCOMPARE(QImage(m_files->path("chart.png")).size(), QSize(1600, 1040));
        m_user->click("Save as PNG or PDF");
        m_user->saveAs(m_files->path("chart.pdf"));
        QVERIFY(m_files->read("chart.pdf").startsWith("%PDF"));
    }

    void whatWasNotFoundComesBackAsAList() {
        match("中国", "中国\n@美国\n");
        m_user->openTab("Not found");
        QTRY_COMPARE(m_user->rows({"Entry"}), QStringList{"@美国"});
        m_user->pick("The table in sight…");
        m_user->saveAs(m_files->path("missing.csv"));
        QVERIFY(m_files->read("missing.csv").contains("'@美国"));
        const WordList rows = readDictionary(m_files->path("missing.csv")).rows;
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows[0].spelling, std::string_view("@美国"));
    }

    void anExportNeverReplacesAnInput() {
        match("中国", "中国\n美国\n");
        m_user->pick("The table in sight…");
        qobject_cast<QFileDialog*>(QApplication::activeModalWidget())->setOption(QFileDialog::DontConfirmOverwrite);
        m_user->answer(m_files->path("words.tsv"));
        QTRY_VERIFY(m_user->sees("input"));
        QCOMPARE(m_files->read("words.tsv"), "中国\n美国\n");
    }

    void aBadListIsNamedAndSpoilsNoOther() {
        match("中国。");
        m_user->drop({m_files->write("empty.csv", "\n")});
        m_user->waitForResults();
        QVERIFY(m_user->sees("empty.csv: "));
        QCOMPARE(m_user->highlights(), QStringList{"中国"});
        m_user->click("Remove it");
        m_user->waitForResults();
        QVERIFY(!m_user->sees("empty.csv"));
    }

    void aWrongGuessCanBeChanged() {
        match("中国和北京。", "中国\t北京\n美国\t纽约\n");
        m_user->click("How it is read", &m_user->find<QFrame>("words.tsv"));
        m_user->choose("Column 1", "Ignored");
        QTRY_VERIFY(!m_user->session().isBusy());
        m_user->choose("Column 2", "Word");
        m_user->waitForResults();
        QCOMPARE(m_user->highlights(), QStringList{"北京"});
    }

    void theLastWorkComesBack() {
        match(QByteArray("中国和美国。\n").repeated(500));
        m_user->pick("Dark");
        m_user->choose("Above the text", "Meanings on matches");
        m_user->reader().scrollTo(700);
        reopen();
        m_user->window().resumeLastProject();
        m_user->waitForResults();
        QVERIFY(theme().isDark);
        QCOMPARE(m_user->reader().top(), 700);
        QCOMPARE(m_user->notes().value(0), "China");

        m_user->pick("New work");
        m_user->click("text.md  ·  words.tsv");
        m_user->waitForResults();
        QVERIFY(m_user->sees("1,000 matches"));
    }

    void theWindowSpeaksChinese() {
        const Translations chinese(Language::Chinese);
        StandIn driver;
        driver.inject({.call = "cuInit", .code = 100, .strikes = 10});
        reopen();
        m_user->click("GPU x64");
        m_user->drop({m_files->write("text.md", "中国")});
        QTRY_VERIFY_WITH_TIMEOUT(m_user->sees("1 处匹配"), 30'000);
        QVERIFY(m_user->sees("驱动程序找不到 GPU"));
        QCOMPARE(m_user->rows({"词条", "次数"}), QStringList{"中国 1"});
    }

    void everyControlHasAName() {
        match("中国");
        for (const QWidget* widget : m_user->window().findChildren<QWidget*>())
            if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() && widget->window() == &m_user->window())
                QVERIFY2(!widget->accessibleName().isEmpty() || !widget->property("text").toString().isEmpty(),
                         widget->metaObject()->className());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
