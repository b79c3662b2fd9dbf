// No term is lost on its way to the scanners: to the dictionary behind it, or to the wrapping of a text.

#include "app/engine/chunks/wrapping.h"
#include "app/engine/engine.h"
#include "app/lexicon/builtin.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

#include <random>

using namespace hansift;
using namespace hansift::test;

namespace {

/// Paragraphs of many lengths, each of which ends a sentence.
QStringList paragraphs() {
    const QString sentence = "公司在2026年继续加大投入，稳步推进供应链管理平台建设，经营效率有所提高。";
    QStringList all;
    for (int index = 0; index < 40; ++index)
        all << sentence.repeated(1 + index * 7 % 5).sliced(index % 11);
    return all;
}

QString wrapped(const QStringList& text, int width, const QString& indent = {}, const QString& lineEnd = "\n") {
    QString lines;
    for (const QString& paragraph : text)
        for (qsizetype start = 0; start < paragraph.size(); start += width)
            lines += indent + paragraph.mid(start, width) + lineEnd;
    return lines;
}

std::vector<Term> randomTerms(const std::vector<std::u32string>& words, u32 seed, u32 highestFrequency) {
    std::mt19937 random(seed);
    std::vector<Term> terms;
    while (terms.size() < 2000) {
        Term term;
        for (u32 parts = 1 + random() % 3; parts != 0; --parts)
            term.spelling += terms.empty() || random() % 4 != 0 ? words[random() % words.size()]
                                                                : terms[random() % terms.size()].spelling;
        if (random() % 2 == 0)
            term.frequency = 1 + random() % highestFrequency;
        if (term.spelling.size() <= 40)
            terms.push_back(term);
    }
    return terms;
}

} // namespace

class FindableTest : public QObject {
    Q_OBJECT

private slots:
    /// The terms are the hardest kind: common words and characters run together, and terms made of other terms.
    void eachEntryAloneComesOutWholeBeforeTheBuiltinDictionary() {
        const WordList& words = builtinFile().get().rows;
        std::vector<std::u32string> common;
        for (std::size_t row = 0; row < words.size(); ++row)
            if (words[row].frequency > 20'000U)
                common.push_back(QString::fromUtf8(words[row].spelling).toStdU32String());
        for (const u32 seed : {1, 2, 3}) {
            const std::vector<Term> terms = randomTerms(common, seed, seed == 3 ? 100'000'000 : 9);
            std::u32string text;
            for (const Term& term : terms)
                text += term.spelling + U'\n';
            const ScratchFolder folder;
            const MatchRules rules{.wholeWords = seed == 2};
            std::vector lists{listOf(terms)};
            if (!rules.wholeWords)
                lists.push_back(hansift::listOf(builtinFile().get()));
            const Job job{.lexicon = std::make_shared<Lexicon>(std::move(lists), rules, builtinFile()),
                          .texts = listTexts({folder.write("terms.txt", toUtf8(text))}),
                          .mode = Mode::Segment,
                          .joinLines = false};
            Collector collector;
            Engine(programFolder()).run(job, collector);
            const std::vector<Match>& matches = collector.texts[TextId{0}].matches;
            QCOMPARE(matches.size(), terms.size());
            for (std::size_t line = 0; line < terms.size(); ++line)
                QCOMPARE(matches[line].end - matches[line].start, terms[line].spelling.size());
        }
    }

    void theLayoutTellsWhetherLinesAreJoined_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isJoined");
        QTest::addColumn<int>("indent");
        QTest::newRow("40 wide") << wrapped(paragraphs(), 40) << true << 0;
        QTest::newRow("20 wide") << wrapped(paragraphs(), 20, {}, "\r\n") << true << 0;
        QTest::newRow("indented") << wrapped(paragraphs(), 35, "    ", " \n") << true << 4;
        QTest::newRow("after contents") << QString("第一章 总则\n").repeated(30) + wrapped(paragraphs(), 40) << true
                                        << 0;
        QTest::newRow("paragraphs") << paragraphs().join('\n') << false << 0;
        QTest::newRow("verse") << QString("朝辞白帝彩云间，千里江陵一日还。\n").repeated(50) << false << 0;
        QTest::newRow("phrases") << QString("万众一心\n一马当先\n").repeated(50) << false << 0;
        QTest::newRow("cells") << QString("1\t公司本年度继续加大投入稳步推进平台建设\n").repeated(50) << false << 0;
        QStringList headlines;
        for (int index = 0; index < 200; ++index)
            headlines << QString("公司本年度继续加大投入稳步推进供应链管理平台建设经营效率").first(14 + index * 5 % 12);
        QTest::newRow("headlines") << headlines.join('\n') << false << 0;
    }
    void theLayoutTellsWhetherLinesAreJoined() {
        QFETCH(const QString, text);
        QFETCH(const bool, isJoined);
        QFETCH(const int, indent);
        const std::string bytes = text.toStdString();
        QCOMPARE(wrappingOf({}, {"a.txt"}, bytes), (Wrapping{isJoined, static_cast<u8>(indent)}));
        QCOMPARE(wrappingOf({.joinLines = true}, {"a.txt"}, bytes), (Wrapping{true, static_cast<u8>(indent)}));
        QCOMPARE(wrappingOf({.joinLines = false}, {"a.txt"}, bytes), Wrapping{});
        QCOMPARE(wrappingOf({.mode = Mode::Words}, {"a.txt"}, bytes), Wrapping{});
        QCOMPARE(wrappingOf({}, {"a.csv"}, bytes), Wrapping{});
    }

    void everyInvisibleCharacterIsPassedOver() {
        int invisible = 0;
        for (char32_t character = 0x80; character < 0xF0000; ++character) {
            if (!isInvisible(character))
                continue;
            const std::string text = toUtf8(std::u32string(character % 30, U'中') + character + U'国').toStdString();
            QCOMPARE(closeGaps(text, {Ignore::Invisible}).text().size(), 3 * (character % 30 + 1));
            ++invisible;
        }
        QVERIFY(invisible > 4000);
    }
};

QTEST_GUILESS_MAIN(FindableTest)
#include "findable_test.moc"
