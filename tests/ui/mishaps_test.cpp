// What can befall the window: each must be told clearly, and lose nothing.

#include "tests/support/packing.h"
#include "tests/support/scratch_folder.h"
#include "tests/ui/user.h"

#include <QApplication>
#include <QSaveFile>
#include <QTest>

using namespace hansift;
using namespace hansift::test;

class MishapsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_files;
    std::unique_ptr<User> m_user;

    QString words() { return m_files->write("words.csv", "中国\n美国\n"); }

    void match(const QByteArray& text) {
        m_user->drop({words(), m_files->write("text.md", text)});
        m_user->waitForResults();
    }

    /// Takes minutes to match.
    void startEndlessWork() {
        Project project = Project::from({.lists = {{words()}}, .backend = Backend::Cpu});
        project.options.texts =
            QStringList(50'000, m_files->write("long.txt", QByteArray("中国和美国。\n").repeated(200'000)));
        m_user->session().setProject(project);
        QTRY_VERIFY_WITH_TIMEOUT(m_user->highlights().contains("中国"), 30'000);
    }

    void reopen() {
        m_user.reset();
        m_user = std::make_unique<User>(m_files->path("stored"));
    }

private slots:
    void init() {
        m_files = std::make_unique<ScratchFolder>();
        reopen();
    }
    void cleanup() { m_user.reset(); }

    void aRunCanBeCancelledOrSuperseded() {
        startEndlessWork();
        m_user->click("Cancel");
        QTRY_VERIFY(m_user->sees("Matching was cancelled."));
        QVERIFY(m_user->highlights().contains("中国"));

        m_user->click("Match again");
        QTRY_COMPARE_WITH_TIMEOUT(m_user->session().state(), Session::State::Matching, 30'000);
        m_user->click("Remove all");
        m_user->drop({m_files->write("short.md", "美国")});
        m_user->waitForResults();
        QCOMPARE(m_user->highlights(), QStringList{"美国"});
        QVERIFY(!m_user->sees("cancelled"));
    }

    void aRunCanBeCancelledOrClosedAtAnyMoment() {
        const Project project = Project::from(
            {.lists = {{words()}},
             .texts = {m_files->write("text.txt", encoded(QByteArray("中国和美国。\n").repeated(300'000), "GBK"))}});
        for (const int milliseconds : {0, 1, 3, 10, 30, 100}) {
            m_user->session().setProject(project);
            QTest::qWait(milliseconds);
            m_user->session().cancel();
            QTRY_VERIFY(m_user->sees("Matching was cancelled.") || m_user->sees("600,000 matches"));
            m_user->session().run();
            QTest::qWait(milliseconds);
            QVERIFY(m_user->window().close());
            reopen();
        }
        m_user->window().resumeLastProject();
        m_user->waitForResults();
        QVERIFY(m_user->sees("600,000 matches"));
    }

    void closingWaitsForAnExport() {
        match("中国和美国。");
        m_user->pick("All matches, with context…");
        m_user->answer(m_files->path("matches.csv"));
        QVERIFY(!m_user->window().close());
        QVERIFY(m_user->sees("The window will close when"));
        QTRY_VERIFY(!m_user->window().isVisible());
        QVERIFY(m_files->read("matches.csv").contains("美国"));
    }

    void aCancelledExportLeavesNothing() {
        startEndlessWork();
        m_user->click("Cancel");
        QDir(m_files->path()).mkdir("out");
        m_user->pick("Counts by file…");
        m_user->answer(m_files->path("out/counts.csv"));
        QVERIFY(!m_user->window().close());
        m_user->click("Cancel", &m_user->find<QWidget>("Notices"));
        QVERIFY(!m_user->window().isVisible());
        m_user.reset();
        QVERIFY(QDir(m_files->path("out")).isEmpty());
    }

    void aTextCountsOnceHoweverItIsGiven() {
        const QString text = m_files->write("books/a/one.md", "中国");
        m_user->session().setProject(
            Project::from({.lists = {{words()}, {words()}}, .texts = {text, m_files->path("books/a/./one.md")}}));
        QCOMPARE(m_user->session().project().lists.size(), 1);
        QCOMPARE(m_user->session().project().options.texts, QStringList{text});
        m_user->drop(
            {m_files->path("books/"), m_files->path("books/a"), text, m_files->write("books2/two.md", "美国")});
        m_user->waitForResults();
        QCOMPARE(m_user->rows({"Entry", "Count"}), QStringList({"中国 1", "美国 1"}));
    }

    void anOpenTextCanBeWrittenReplacedAndDeleted() {
        match("中国");
        const QString text = m_files->write("text.md", "美国。");
        QTRY_COMPARE(m_user->highlights(), QStringList{"美国"});

        m_user->waitForResults();
        QSaveFile replacement(text);
        QVERIFY(replacement.open(QIODevice::WriteOnly) && replacement.write("中国和美国") > 0 && replacement.commit());
        QTRY_COMPARE(m_user->highlights(), QStringList({"中国", "美国"}));

        QVERIFY(QFile::remove(text));
        QTRY_VERIFY(m_user->sees("Could not be read"));
        m_files->write("text.md", "中国");
        QTRY_COMPARE(m_user->highlights(), QStringList{"中国"});
    }

    void aShortenedFileIsNoticed() {
        match(QByteArray("中国和美国。\n").repeated(100'000));
        QTRY_COMPARE(m_user->reader().text()->length(), 700'000);
        m_files->write("text.md", "美国");
        QTest::keyClick(&m_user->reader(), Qt::Key_End);
        QVERIFY(m_user->sees("became shorter"));
        QTRY_COMPARE(m_user->highlights(), QStringList{"美国"});
    }

    void aChangeInTheLastOfManyTextsIsNoticed() {
        for (int number = 100; number < 400; ++number)
            m_files->write(QString("reports/%1.txt").arg(number), "中国");
        m_user->drop({words(), m_files->path("reports")});
        m_user->waitForResults();
        m_files->write("reports/399.txt", "中国，中国");
        QTRY_VERIFY(m_user->sees("301 matches") || m_user->sees("A file has changed"));
    }

    void twoWindowsLoseNothingOfEachOther() {
        match("中国和美国。");
        User other(m_files->path("stored"));
        other.drop({words(), m_files->write("other.md", "美国")});
        other.waitForResults();
        for (User* user : {m_user.get(), &other}) {
            user->waitForResults();
            user->rightClick({0, 2});
            user->pick("Mark as known");
        }
        QTRY_VERIFY(m_user->highlights().contains("中国(known)") && m_user->highlights().contains("美国(known)"));

        other.pick("Tone numbers");
        other.window().close();
        m_user->pick("Zoom in");
        m_user->window().close();
        const Preferences stored = Preferences::load(m_files->path("stored"));
        QCOMPARE(stored.recent.size(), 2);
        QCOMPARE(indexOf(stored.pinyin.style), 1);
        QCOMPARE(stored.textSize, 22);
    }

    void uselessPreferencesAreExplainedAndKept_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("notice");
        QTest::addColumn<QString>("keptAs");
        QTest::newRow("cut short") << QByteArray(R"({"version": 1, "language")") << "damaged"
                                   << "preferences.json.damaged";
        QTest::newRow("no number") << QByteArray(R"({"version": "x"})") << "damaged" << "preferences.json.damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 2})") << "newer HanSift" << "preferences.json";
    }
    void uselessPreferencesAreExplainedAndKept() {
        QFETCH(QByteArray, content);
        QFETCH(QString, notice);
        QFETCH(QString, keptAs);
        m_files->write("stored/preferences.json", content);
        reopen();
        match("中国");
        QVERIFY(m_user->sees(notice));
        m_user->window().close();
        QCOMPARE(m_files->read("stored/" + keptAs), content);
    }

    void aFolderThatCannotBeWrittenIsNamed() {
        m_files->write("stored", "A file is in the folder's place.");
        match("中国");
        m_user->rightClick({0, 2});
        m_user->pick("Mark as known");
        QVERIFY(m_user->sees("Can't write in the folder"));
        m_user->pick("New work");
        QVERIFY(m_user->sees("won't open by itself next time"));
    }
};

QTEST_MAIN(MishapsTest)
#include "mishaps_test.moc"
