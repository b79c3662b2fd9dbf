#include "app/lexicon/character_rules.h"
#include "core/host_text.h"
#include "core/scanner.h"
#include "core/table_builder.h"
#include "tests/support/jobs.h"

#include <QTest>

#include <hwy/targets.h>
#include <simdjson.h>

#include <random>

using namespace hansift;
using namespace hansift::test;

namespace {

BuiltTable tableOf(const std::vector<std::string>& terms, const MatchRules& rules = {}) {
    TableBuilder builder;
    for (const std::string& term : terms)
        builder.add(term);
    return std::move(builder).build(characterRules(rules));
}

std::string utf8Of(const std::u32string& text) {
    return toUtf8(text).toStdString();
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyOfALargeAlphabetIsFoundAndNoOther() {
        std::mt19937 random(1);
        std::map<std::string, u32> keys;
        std::vector<std::string> terms;
        const auto word = [&random] {
            std::u32string characters(1 + random() % 4, 0);
            for (char32_t& character : characters) // Some are common, and there are more than 16 bits can number.
                character = 0x20000 + random() % (random() % 2 == 0 ? 30 : 200'000);
            return utf8Of(characters);
        };
        while (terms.size() < 100'000)
            keys.try_emplace(terms.emplace_back(word()), static_cast<u32>(keys.size()));
        const Table table = tableOf(terms, MatchRules::exact()).table;
        QCOMPARE(table.entryCount(), keys.size());
        for (const auto& [key, entry] : keys)
            QCOMPARE(table.find(key), EntryId{entry});
        for (int probe = 0; probe < 100'000; ++probe)
            if (const std::string other = word(); !keys.contains(other))
                QCOMPARE(table.find(other), EntryId::None);
    }

    void termsThatCantMatchGetNoEntry() {
        const auto entries = tableOf({"", std::string(256, 'a'), "a\nb", "\uFFFD", std::string(255, 'a')}).entryOfTerm;
        QCOMPARE(entries, (std::vector{EntryId::None, EntryId::None, EntryId::None, EntryId::None, EntryId{0}}));
    }

    void foldsAreRepeatedUntilStable() {
        const Table table = tableOf({"k", "艹", "苎", "车", "σ"}, {.foldScript = true}).table;
        const std::map<std::string, u32> entries{{"Ｋ", 0},     {"\u212A", 0}, {"\u2EBF", 1}, {"薴", 2},
                                                 {"\uF902", 3}, {"\u2F9E", 3}, {"ς", 4}};
        for (const auto& [text, entry] : entries)
            QCOMPARE(table.find(text), EntryId{entry});
    }

    void aDamagedImageIsRefused() {
        const FlatArray<std::byte> image = tableOf({"a"}).table.image();
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Table({image.first(image.size() - 1), nullptr}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Table({image.first(3), nullptr}));
    }

    void everyInstructionSetFindsTheSame() {
        const Table table = tableOf({"中", "中国", "国人", "𠮷é", "ab", "1.5"}).table;
        const std::string text = QByteArray("中国人 𠮷É AB abc 1.5 21.5，中国 ").repeated(300).toStdString();
        for (const Mode mode : {Mode::Words, Mode::Longest, Mode::Segment, Mode::All}) {
            std::vector<Span> expected;
            Scanner(table, mode).find({text}, expected);
            QVERIFY(expected.size() >= 1500);
            for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                std::vector<Span> spans;
                Scanner(table, mode).find({text}, spans);
                hwy::SetSupportedTargetsForTest(0);
                QVERIFY2(spans == expected, hwy::TargetName(target));
            }
        }
    }

    void theGpusTestOfUtf8AgreesWithTheHosts() {
        constexpr std::array<u8, 10> followers{'a', 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xFF};
        for (u32 number = 0; number < 256 * 10'000; ++number) {
            std::string bytes(1, static_cast<char>(number / 10'000));
            for (u32 digits = number, place = 0; place < 4; ++place, digits /= 10)
                bytes += static_cast<char>(followers[digits % 10]);
            const u32 length = utf8::align(HostBytes(bytes), 1);
            if (utf8::isWellFormed(HostBytes(bytes).word(0), length) != simdjson::validate_utf8(bytes.data(), length))
                QFAIL(QByteArray::fromStdString(bytes).toHex());
        }
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"
