// Every backend against the naive reference.

#include "app/engine/engine.h"
#include "app/engine/request.h"
#include "tests/support/jobs.h"
#include "tests/support/stand_in.h"

#include <QTest>

#include <random>

using namespace hansift;
using namespace hansift::test;

namespace {

struct Trial {
    std::vector<Term> terms;
    std::vector<Term> allowed;
    std::vector<std::u32string> texts;
    MatchRules rules;
    bool joinLines = false;
    u32 chunkBytes = 0;
    std::vector<Term> behind;
};

/// Few characters make many matches. Each trial has a handful, of the kinds that the rules tell apart.
class Dice {
public:
    explicit Dice(u32 seed) : m_random(seed) {
        constexpr std::u32string_view pool =
            U"中国人哈哈中国𠮷😀aAbéＢж\u0301112２..,，。/+·•  \u3000\u200B\u00AD\uFE0F\u200D\U000E0100";
        for (u32 size = 2 + below(9); size != 0; --size)
            m_alphabet += pool[below(pool.size())];
    }

    Trial trial() {
        Trial trial{.terms = terms(1 + below(40)),
                    .rules = {.foldWidth = !oneIn(3),
                              .foldCase = !oneIn(3),
                              .insideWords = oneIn(3),
                              .ignore = oneIn(2) ? Ignore::Invisible : static_cast<Ignore>(below(4))},
                    .joinLines = oneIn(4),
                    .chunkBytes = oneIn(3) ? 0 : 1 + below(400)};
        if (oneIn(4))
            trial.allowed = terms(4);
        if (oneIn(3))
            trial.behind = terms(1 + below(20));
        for (u32 count = 1 + below(3); count != 0; --count)
            trial.texts.push_back(text(trial.terms, below(trial.chunkBytes == 0 ? 20'000 : 20 * trial.chunkBytes)));
        return trial;
    }

private:
    u32 below(std::size_t limit) { return static_cast<u32>(m_random() % limit); }
    bool oneIn(u32 times) { return below(times) == 0; }

    std::u32string word(std::size_t length) {
        std::u32string characters;
        while (characters.size() < length)
            characters += m_alphabet[below(m_alphabet.size())];
        return characters;
    }

    /// As the readers of lists leave an entry.
    static bool isTrimmed(std::u32string spelling) {
        std::erase_if(spelling, isInvisible);
        return !spelling.empty() && !QChar::isSpace(spelling.front()) && !QChar::isSpace(spelling.back());
    }

    std::vector<Term> terms(u32 count) {
        std::vector<Term> list{{U"中"}};
        for (const bool hasFrequencies = !oneIn(4); count != 0; --count) {
            Term term{word(1 + below(oneIn(8) ? 12 : 4))};
            if (hasFrequencies && !oneIn(5))
                term.frequency = below(oneIn(2) ? 4 : 1000);
            if (isTrimmed(term.spelling))
                list.push_back(term);
        }
        return list;
    }

    std::u32string text(const std::vector<Term>& terms, u32 length) {
        std::u32string characters;
        for (const u32 lineLength = 2 << below(11); characters.size() < length;) {
            characters += oneIn(2) ? word(1) : terms[below(terms.size())].spelling;
            if (oneIn(lineLength))
                characters += std::array{U"\n", U"\r\n", U"\r", U" \n ", U"\n\n"}[below(5)];
            if (oneIn(300))
                characters.append(below(100), oneIn(2) ? U'\u200B' : U'\u3000');
        }
        return characters;
    }

    std::mt19937 m_random;
    std::u32string m_alphabet;
};

std::u32string repeated(const std::u32string& text, std::size_t times) {
    std::u32string all;
    while (times-- != 0)
        all += text;
    return all;
}

} // namespace

class AgreementTest : public QObject {
    Q_OBJECT

    std::unique_ptr<StandIn> m_standIn = standInUnlessRealGpu();
    Engine m_engine{programFolder()};

    static void addRows() {
        QTest::addColumn<Backend>("backend");
        QTest::addColumn<Mode>("mode");
        std::vector<Backend> backends = gpuBackends();
        backends.push_back(Backend::Cpu);
        for (const Backend backend : backends)
            for (const Mode mode : {Mode::Words, Mode::Longest, Mode::Segment, Mode::All})
                QTest::newRow(qPrintable(backendName(backend) + ' ' + modeName(mode))) << backend << mode;
    }

    /// Returns how many blocks the first text had.
    std::size_t check(const Trial& trial, const QString& name, bool wholeTokens = false) {
        QFETCH(const Backend, backend);
        QFETCH(const Mode, mode);
        const ScratchFolder folder;
        QStringList paths;
        for (const std::u32string& text : trial.texts)
            paths << folder.write(QString::number(paths.size()), toUtf8(text));
        std::vector lists{listOf(trial.terms), listOf(trial.allowed, Role::Allow)};
        if (!trial.behind.empty())
            lists.push_back(listOf(trial.behind));
        const Job job{.lexicon = std::make_shared<Lexicon>(std::move(lists), trial.rules),
                      .texts = listTexts(paths, {"text", "UTF-8"}),
                      .mode = mode,
                      .joinLines = trial.joinLines,
                      .backend = backend,
                      .threads = 3,
                      .chunkBytes = trial.chunkBytes};
        Collector collector(wholeTokens);
        const JobOutcome report = m_engine.run(job, collector);
        const Totals totals = m_engine.count(job).totals;
        [&] {
            QVERIFY2(report.problems.empty(), qPrintable(report.problems.empty() ? "" : report.problems[0].message));
            QCOMPARE(report.backend, backend);
            std::vector<Match> all;
            for (u32 index = 0; index < trial.texts.size(); ++index) {
                const Collector::Text& found = collector.texts[TextId{index}];
                // The usual indent is a guess from the layout, which has a test of its own.
                const Extras extras{trial.behind, trial.allowed, trial.joinLines, found.blocks[0].wrapping.indent};
                const auto expected = Reference(trial.terms, trial.rules, extras).match(trial.texts[index], mode);
                QVERIFY2(found.isConsistent && found.content == toUtf8(trial.texts[index]).toStdString(),
                         qPrintable(name));
                QVERIFY2(found.matches == expected, qPrintable(name));
                all.insert(all.end(), expected.begin(), expected.end());
            }
            QVERIFY2(totals == totalsOf(all, job.lexicon->entryCount()), qPrintable(name));
        }();
        return collector.texts[TextId{0}].blocks.size();
    }

private slots:
    void randomTrials_data() { addRows(); }
    void randomTrials() {
        const auto trials = static_cast<u32>(std::max(60, qEnvironmentVariableIntValue("HANSIFT_TRIALS")));
        for (u32 seed = 0; seed < trials && !QTest::currentTestFailed(); ++seed)
            check(Dice(seed).trial(), QString("seed %1").arg(seed), seed % 2 == 0);
    }

    void stretchesWithoutCutPoints_data() { addRows(); }
    void stretchesWithoutCutPoints() {
        QFETCH(const Mode, mode);
        const std::vector<Term> terms{{U"哈哈", 5}, {U"哈哈哈", 3}, {U"哈，"}, {U"，哈"}, {U"aa"}, {U"a"}, {U"1"}};
        const std::map<QString, std::u32string> texts{{"one character", U"好" + repeated(U"哈", 70'001)},
                                                      {"with punctuation", repeated(U"哈哈哈哈，", 14'000)},
                                                      {"one unit", U"a " + repeated(U"a", 200'000) + U" aa"},
                                                      {"one number", repeated(U"1.", 100'000) + U" 1"}};
        for (const auto& [name, text] : texts) {
            for (const bool insideWords : {false, true}) {
                const std::size_t blocks = check({terms, {}, {text}, {.insideWords = insideWords}, false, 1000}, name);
                QVERIFY2(blocks > 1 || mode == Mode::Segment, qPrintable(name + " was held in memory"));
            }
        }
        check({terms, {{U"好哈哈哈哈"}}, {U"好" + repeated(U"哈哈哈\r\n", 30'000)}, {}, true, 1000}, "joined lines");
    }

    /// Here the GPU counts the bytes as they were read, and the CPU corrects that around each invisible character.
    void aFewInvisibleCharactersInALargeText_data() { addRows(); }
    void aFewInvisibleCharactersInALargeText() {
        const std::vector<Term> terms{{U"供应链", 5}, {U"供应", 9}, {U"链供", 3}, {U"1.5"}, {U"ab"}, {U"a"}};
        std::u32string text = U"\u200B";
        for (std::size_t round = 0; round < 50; ++round) {
            std::u32string line = U"供应链供应链1.5 ab，供应链。";
            line.insert(round % line.size(), 1 + round / 45 * 79, round % 3 == 0 ? U'\u00AD' : U'\U000E0020');
            text += repeated(U"供应链 a。\n", round % 2 == 0 ? 700 : 1) + line;
        }
        check({terms, {}, {text + U"\u200B"}}, "invisible");
    }

    void longestEntryAgainstItsFirstCharacter_data() { addRows(); }
    void longestEntryAgainstItsFirstCharacter() {
        const std::u32string entry = repeated(U"𠮷", maxEntryLength);
        check({{{entry}, {U"𠮷"}}, {}, {repeated(U"𠮷", 700) + U" " + entry + U" " + entry.substr(1)}},
              "255 characters");
    }

    void malformedBytesMatchNothingAndAreReported_data() { addRows(); }
    void malformedBytesMatchNothingAndAreReported() {
        QFETCH(const Backend, backend);
        QFETCH(const Mode, mode);
        const std::vector<Term> terms{{U"中国"}, {U"国"}, {U"/"}, {U"a"}, {U"𠮷"}};
        const auto lexicon = std::make_shared<Lexicon>(std::vector{listOf(terms)}, MatchRules{});
        // Each with the number of replacement characters that Unicode recommends for it.
        const std::map<QByteArray, std::size_t> damages{{"\x80", 1},
                                                        {"\xFF", 1},
                                                        {"\xE4\xB8", 1},
                                                        {"\xC0\xAF", 2},
                                                        {"\xE0\x80\xAF", 3},
                                                        {"\xED\xA0\x80", 3},
                                                        {"\xF0\xA0\xAE", 1},
                                                        {"\xF4\x90\x80\x80", 4},
                                                        {"\xF8\xA0\xAE\xB7", 4},
                                                        {"\xF0\x84\xB8\xAD", 4},
                                                        {QByteArray(50, '\x80'), 50}};
        for (std::size_t lines = 40; const auto& [bytes, count] : damages) {
            ++lines;
            const std::u32string before = repeated(U"中国 a𠮷\r\n", lines) + (lines % 2 == 0 ? U"中" : U"");
            const std::u32string after = repeated(U"国 a\n", 60);
            const ScratchFolder folder;
            const Job job{.lexicon = lexicon,
                          .texts =
                              listTexts({folder.write("t", toUtf8(before) + bytes + toUtf8(after))}, {"text", "UTF-8"}),
                          .mode = mode,
                          .backend = backend,
                          .threads = 2,
                          .chunkBytes = 30};
            const auto expected = Reference(terms, {}).match(before + repeated(U"\uFFFD", count) + after, mode);
            Collector collector;
            const CountResult counted = m_engine.count(job);
            for (const JobOutcome& report : {m_engine.run(job, collector), counted.report}) {
                QCOMPARE(report.problems.size(), 1U);
                const QString summary = QString("%1 in all, the first on line %2.").arg(count).arg(lines + 1);
                QVERIFY2(report.problems[0].message.endsWith(summary), qPrintable(report.problems[0].message));
            }
            QVERIFY(collector.texts[TextId{0}].matches == expected);
            QCOMPARE(counted.totals, totalsOf(expected, lexicon->entryCount()));
        }
    }

    void moreSpansThanASlotHolds_data() { addRows(); }
    void moreSpansThanASlotHolds() {
        check({{{U"a"}, {U"aa"}, {U"aaa"}}, {}, {repeated(U"aaaa a a,a ", 30'000)}, MatchRules::exact()}, "dense");
    }
};

QTEST_GUILESS_MAIN(AgreementTest)
#include "agreement_test.moc"
