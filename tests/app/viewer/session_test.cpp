#include "app/project/preferences.h"
#include "app/viewer/search.h"
#include "app/viewer/session.h"
#include "app/viewer/sort_and_filter.h"
#include "app/viewer/splits.h"
#include "tests/support/jobs.h"
#include "tests/support/packing.h"
#include "tests/support/scratch_folder.h"

#include <QSemaphore>
#include <QTest>

#include <csignal>
#include <numeric>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

using namespace hansift;
using namespace hansift::test;

namespace {

std::shared_ptr<const BlockIndex> matched(const Request& request, u32 chunkBytes = 0) {
    Job job = planJob(request);
    job.lexicon = loadLexicon(request, builtinFile());
    job.chunkBytes = chunkBytes;
    job.backend = Backend::Cpu;
    job.threads = 3;
    auto blockIndex = std::make_shared<BlockIndex>(job);
    Engine(programFolder()).run(job, *blockIndex);
    blockIndex->close();
    return blockIndex;
}

std::vector<Range> rangesOf(const Slice& slice) {
    std::vector<Range> ranges(slice.marks.size());
    std::ranges::transform(slice.marks, ranges.begin(), &Mark::range);
    return ranges;
}

ResultTable tableOfCells(const std::vector<std::vector<Cell>>& rows, const std::vector<FieldKind>& kinds) {
    ResultTable table{static_cast<u32>(rows.size())};
    for (std::size_t field = 0; field < kinds.size(); ++field)
        table.fields.push_back({.kind = kinds[field], .value = [=](u32 row) {
                                    return std::visit([](auto cell) { return Value(cell); }, rows[row][field]);
                                }});
    return table;
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void blocksGiveTheTextBack_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("unit");
        const QByteArray unit = "说中国人😀\r\n哈哈哈\r";
        QTest::newRow("UTF-8") << "\xEF\xBB\xBF" + unit.repeated(300) << QString(unit);
        QTest::newRow("spooled") << encoded(unit.repeated(300), "GB18030") << QString(unit);
        QTest::newRow("malformed") << QByteArray("说中国人\xFF\r\n哈哈哈\r").repeated(300)
                                   << "说中国人\uFFFD\r\n哈哈哈\r";
    }
    void blocksGiveTheTextBack() {
        QFETCH(QByteArray, file);
        QFETCH(QString, unit);
        const ScratchFolder files;
        const bool isSpooled = QTest::currentDataTag() == QByteArray("spooled");
        MatchedText text(matched({.lists = {{files.write("words.txt", "中国\n国人\n哈哈\n")}},
                                  .texts = {files.write("text.txt", file)},
                                  .textLayout = {.encoding = isSpooled ? "GB18030" : "UTF-8"},
                                  .mode = Mode::All},
                                 100),
                         TextId{0});
        QTRY_VERIFY(!text.catchUp());
        QVERIFY(text.blocks().size() > 20);
        QCOMPARE(text.string({0, text.length()}), unit.repeated(300));
        QCOMPARE(text.lineCount(), 601);
        for (u64 repeat = 0; repeat < 300; ++repeat) {
            const u64 at = repeat * 11;
            QCOMPARE(rangesOf(text.slice({at + 2, at + 11})),
                     std::vector<Range>({{at + 1, at + 3}, {at + 2, at + 4}, {at + 7, at + 9}, {at + 8, at + 10}}));
            QCOMPARE(text.lineAt(at + 6), 2 * repeat + 1);
            QCOMPARE(text.startOfLine(2 * repeat + 2), at + 7);
        }
        const std::vector<double> density = text.density(37);
        QCOMPARE(qRound(std::accumulate(density.begin(), density.end(), 0.0)), 1200);
    }

    void noMarkLiesBeyondATextThatHasChanged() {
        const ScratchFolder files;
        const QByteArray lines = QByteArray("中国中国中国\n").repeated(300);
        MatchedText text(
            matched({.lists = {{files.write("words.txt", "中国\n")}}, .texts = {files.write("text.txt", lines)}}, 1000),
            TextId{0});
        QTRY_VERIFY(!text.catchUp());
        files.write("text.txt", QByteArray(300, 'x') + lines);
        const Range first = text.blocks().front().range;
        for (const Mark& mark : text.slice({0, text.length()}).marks)
            QVERIFY(mark.range.start >= first.end && text.string(mark.range) == "中国");
        QVERIFY(text.slice(first).marks.empty());
    }

    void searchGoesThroughAllTextsAndRound() {
        const ScratchFolder files;
        const QByteArray filler = QByteArray("无。").repeated(200);
        const auto blockIndex =
            matched({.lists = {{files.write("words.txt", "中国\n美国\n")}},
                     .texts = {files.write("a.txt", "中国" + filler + "美国Tea"), files.path("missing"),
                               files.write("c.txt.gz", gzipped(filler + "中国"))}},
                    100);
        const Location first{TextId{0}, {0, 2}};
        const Location second{TextId{0}, {402, 404}};
        const Location third{TextId{2}, {400, 402}};
        using enum Direction;
        QCOMPARE(search(blockIndex, AnyMatch{}, {}, Forward), first);
        QCOMPARE(search(blockIndex, AnyMatch{}, first, Forward), second);
        QCOMPARE(search(blockIndex, EntryId{0}, first, Forward), third);
        QCOMPARE(search(blockIndex, AnyMatch{}, third, Forward), first);
        QCOMPARE(search(blockIndex, AnyMatch{}, first, Backward), third);
        QCOMPARE(search(blockIndex, EntryId{1}, second, Backward), second);
        QCOMPARE(search(blockIndex, QString("国tEA"), third, Backward), Location(TextId{0}, {403, 407}));
        QCOMPARE(search(blockIndex, QString("英国"), first, Forward), std::nullopt);
    }

    /// Windows allows this only if each handle to the file does.
    void aTextCanBeSavedWhileItIsRead_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArray text = QByteArray("我们都爱中国。\n").repeated(50'000);
        QTest::newRow("UTF-8") << "text.txt" << text;
        QTest::newRow("GBK") << "text.txt" << encoded(text, "GBK");
        QTest::newRow("gzip") << "text.txt.gz" << gzipped(text);
        QTest::newRow("Word") << "text.docx" << docx("<w:p><w:r><w:t>" + text + "</w:t></w:r></w:p>");
    }
    void aTextCanBeSavedWhileItIsRead() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const ScratchFolder files;
        const QString text = files.write(name, content);
        const Request request{.lists = {{files.write("words.txt", "中国\n")}}, .texts = {text}, .threads = 1};
        Job job = planJob(request);
        job.lexicon = loadLexicon(request, builtinFile());
        job.chunkBytes = 10'000;
        // As Word does: the old file steps aside for the new one, and is deleted.
        const auto save = [&] {
            const bool isWritable = QFile(text).open(QIODevice::ReadWrite);
            return isWritable && QDir().rename(text, text + ".old") &&
                   QDir().rename(files.write("new", content), text) && QFile::remove(text + ".old");
        };
        std::optional<bool> isSaved;
        Engine(programFolder()).count(job, {.onProgress = [&](const Progress&) {
                                          isSaved = isSaved ? isSaved : save();
                                      }});
        QVERIFY(isSaved.value_or(false));
    }

    /// Guessing matches regular expressions, after which MinGW's threads could crash as they end.
    void threadsThatGuessEndCleanly() {
        const ScratchFolder files;
        const QString list = files.write("known.csv", "中国\n美国\n");
        for (int round = 0; round < 100; ++round) {
            FileRole role;
            std::thread([&] { role = guessRole(list); }).join();
            QCOMPARE(role, Role::Known);
        }
    }

    void supersededWorkDeliversNothing() {
        QSemaphore hasPosted;
        QStringList delivered;
        BackgroundRunner background;
        const auto onFailure = [&](const Failure& failure) { delivered << failure.message(); };
        background.start(
            [&](const BackgroundRunner::Task& task) {
                task.post([&] { delivered << "old"; });
                hasPosted.release();
            },
            onFailure);
        hasPosted.acquire();
        background.start([](const BackgroundRunner::Task&) { throw Failure("new"); }, onFailure);
        QTRY_COMPARE(delivered, QStringList{"new"});
    }

    void ownListsAreSharedAndUndone() {
        const ScratchFolder files;
        const OwnLists one(files.path("stored"));
        const OwnLists other(files.path("stored"));
        const auto undoFirst = one.apply(Role::Match, {{"银行", OwnLists::Details{"yín háng"}}});
        const auto undoSecond = other.apply(Role::Match, {{"#1", OwnLists::Details{.frequency = 0}}});
        const WordList rows = readDictionary(one.path(Role::Match)).rows;
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[0].pinyin == "yín háng" && rows[1].spelling == "#1" && rows[1].frequency == 0);
        one.apply(Role::Match, undoFirst);
        QVERIFY(!one.find(Role::Match, "银行") && one.find(Role::Match, "#1"));
        other.apply(Role::Match, undoSecond);
        QVERIFY(!QFile::exists(one.path(Role::Match)));
    }

    void ownListsLoseNothingThatAnEditorSaved() {
        const ScratchFolder files;
        const OwnLists lists(files.path());
        files.write("my-known-words.txt", "\xFF\xFE" + encoded("中国\r\n", "UTF-16LE"));
        lists.apply(Role::Known, {{"美国", OwnLists::Details{}}});
        QCOMPARE(files.read("my-known-words.txt").replace("\r", ""), "# HanSift list 1\n中国\n美国\n");

        for (const QByteArray& unwritable :
             {QByteArray("# HanSift list 2\n中国\n"), QByteArray("\xEF\xBB\xBF中\xFF国\n")}) {
            files.write("my-known-words.txt", unwritable);
            QVERIFY_THROWS_EXCEPTION(Failure, lists.apply(Role::Known, {{"美国", OwnLists::Details{}}}));
            QCOMPARE(files.read("my-known-words.txt"), unwritable);
        }
    }

    void correctionsKeepTheBuiltinDictionary() {
        const ScratchFolder files;
        Project project;
        project.adoptOwnList(files.write("mine.txt", "中国"), Role::Match);
        QCOMPARE(project.request().lists, std::vector<ListSource>({{files.path("mine.txt")}, {"builtin"}}));
    }

    void preferencesSurviveAllButDamage() {
        const ScratchFolder files;
        Preferences saved{.language = Language::Chinese,
                          .textSize = 30,
                          .layout = {{"window", "\1\2"}},
                          .bookmark = {"a", 1ULL << 40}};
        saved.lastProject = Project::from(
            {.lists = {{"-a.csv", Role::Known, {"1,2"}, {"csv", "Big5", {ColumnRole::Word}}}, {"builtin"}},
             .texts = {"书"},
             .rules = MatchRules::exact(),
             .mode = Mode::All,
             .backend = Backend::X64});
        saved.lastProject.lists[1].isOn = false;
        saved.lastProject.textLayouts["/x"] = {"html", "Big5"};
        saved.remember(saved.lastProject);
        saved.save(files.path(), {});
        QCOMPARE(Preferences::load(files.path()), saved);

        for (const char* damaged :
             {R"({"version": 1, "language": 2)",
              R"({"version": 1, "language": 9, "recent": [3], "lastWork": {"arguments": ["--mode", "x"]}})"}) {
            files.write("preferences.json", damaged);
            QCOMPARE(Preferences::load(files.path()), Preferences());
        }
    }

    /// These files must open for good, so they are never changed.
    void releasedPreferencesOpenWhole() {
        const Preferences loaded = Preferences::load("released");
        const Project project{.lists = {{{"/class/cedict.txt.gz"}, 0},
                                        {{"/class/hsk.csv", Role::Known, {"1", "2", "3"}}, 1},
                                        {{"/class/names.txt", Role::Allow}, 2, false}},
                              .options = {.texts = {"/class/books"}, .joinLines = true, .backend = Backend::Cpu},
                              .textLayouts = {{"/class/books/旧.txt", {"text", "Big5"}}}};
        QCOMPARE(loaded, Preferences({.appearance = Appearance::Dark,
                                      .language = Language::Chinese,
                                      .annotation = Annotation::PinyinOnUnknown,
                                      .pinyin = {PinyinStyle::Numbers, true},
                                      .coloursCategories = false,
                                      .textSize = 24,
                                      .layout = loaded.layout,
                                      .lastProject = project,
                                      .bookmark = {"/class/books/旧.txt", 120},
                                      .recent = {project}}));
        QCOMPARE(loaded.layout.size(), 3);
    }

    void aReleasedListOpensWhole() {
        const OwnLists lists("released");
        const WordList rows = readDictionary(lists.path(Role::Match)).rows;
        const std::vector<std::pair<QString, OwnLists::Details>> words{
            {"银行", {"yín háng"}}, {"研究生", {{}, 0}}, {"长大", {"zhǎng dà", 10'000}}, {"#1", {}}};
        QCOMPARE(rows.size(), words.size());
        for (std::size_t row = 0; const auto& [word, details] : words) {
            QCOMPARE(lists.find(Role::Match, word), details);
            QVERIFY(rows[row].spelling == word.toStdString() && rows[row].pinyin == details.pinyin.toStdString());
            QCOMPARE(rows[row++].frequency, details.frequency);
        }
    }

    void aFullDiskLeavesAnOwnListAsItWas() {
#ifdef Q_OS_WIN
        QSKIP("Windows has no limit on the size of files to stand in for a full disk.");
#else
        const ScratchFolder files;
        const QByteArray list = "# HanSift list 1\n" + QByteArray("中国\n").repeated(200);
        files.write("my-known-words.txt", list);
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto restoring = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            const rlimit tight{500, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            QVERIFY_THROWS_EXCEPTION(Failure,
                                     OwnLists(files.path()).apply(Role::Known, {{"美国", OwnLists::Details{}}}));
        }
        QCOMPARE(files.read("my-known-words.txt"), list);
        QCOMPARE(QDir(files.path()).entryList(QDir::Files), QStringList{"my-known-words.txt"});
#endif
    }

    /// Nothing of ours removes it, so a crash changes nothing.
    void theSystemRemovesAVanishingFile() {
        std::optional<VanishingFile> file(std::in_place);
        file->write("中国");
        const QString path = file->path();
        std::string read(3, ' ');
        PlainFile{path}.read(3, read);
        QVERIFY(read == "国");
        file.reset();
        QVERIFY(!QFile::exists(path));
    }

    void aFilesLayoutComesBeforeItsFolders() {
        Project project{.textLayouts = {{"/books", {.encoding = "Big5"}}, {"/books/b/1.txt", {.encoding = "GB18030"}}}};
        QCOMPARE(project.layoutOf("/books/a/1.txt").encoding, "Big5");
        QCOMPARE(project.layoutOf("/books/b/1.txt").encoding, "GB18030");
        QCOMPARE(project.layoutOf("/bookshelf/1.txt").encoding, "");
        project.options.texts = QStringList{"/books/a"};
        QVERIFY(project.commandLine().contains("--encoding Big5"));
        project.options.texts = QStringList{"/books"};
        QVERIFY(!project.commonLayout());
    }

    void sheetsSortAndFilterAsPeopleRead() {
        using enum FieldKind;
        const ResultTable table = tableOfCells(
            {{"zhōng", "ab", u64{9}}, {"ài rén", "=Ba", u64{10}}, {"Běi", "", u64{9}}}, {Pinyin, LeadingProse, Number});
        QCOMPARE(arrange(table, {.sortField = 0}), std::vector<u32>({1, 2, 0}));
        QCOMPARE(arrange(table, {.sortField = 1}), std::vector<u32>({2, 1, 0}));
        QCOMPARE(arrange(table, {.sortField = 2, .isDescending = true}), std::vector<u32>({1, 0, 2}));
        QCOMPARE(arrange(table, {"AIR"}), std::vector<u32>{1});
        QCOMPARE(toClipboardText(table, std::vector<u32>{1}), "ài rén\t'=Ba\t10\n");
    }

    void aSplitIsFixedByFrequencies() {
        const Lexicon lexicon({listOf({{U"研究生"}})}, {});
        const Slice text{.start = 10, .text = U"研究生命", .marks = {{{10, 13}}}, .lexicon = &lexicon};
        QCOMPARE(splitOf(text), QStringList({"研究生", "命"}));
        const std::map<QString, u64> frequencies{{"研究生", 0}, {"研究", 10'000}, {"生命", 10'000}};
        QCOMPARE(frequenciesFor(text, {"研究", "生命"}), frequencies);
        QVERIFY_THROWS_EXCEPTION(Failure, frequenciesFor(text, {"研究", "生活"}));
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
