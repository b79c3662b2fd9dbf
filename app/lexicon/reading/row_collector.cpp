#include "app/lexicon/reading/row_collector.h"

#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/reading/notation.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <unordered_map>

namespace hansift::formats {
namespace {

using namespace strings;

constexpr u64 maxFrequency = 1'000'000'000'000'000;
constexpr std::size_t maxTextBytes = 2 * maxUnpackedBytes;
constexpr qsizetype maxExamples = 5;

QString sentenceFor(Remark remark) {
    switch (remark) {
    case Remark::Unreadable:
        return Files::tr("Skipped, as not in the file's format: %1.");
    case Remark::NoWord:
        return Files::tr("Skipped, as the word is missing: %1.");
    case Remark::TooLong:
        return Files::tr("Skipped, as longer than %1 characters: %2.").arg(maxEntryLength);
    case Remark::LineEnd:
        return Files::tr("Skipped, as the word holds a line end: %1.");
    case Remark::Damaged:
        return Files::tr("Skipped, as the word is damaged or in another encoding: %1.");
    case Remark::Comment:
        return Files::tr("Read as a comment: %1.");
    case Remark::Heading:
        return Files::tr("Read as a title or header: %1.");
    case Remark::Section:
        return Files::tr("Read as the category of the words under it: %1.");
    case Remark::Total:
        return Files::tr("Read as the sum of the rows above it: %1.");
    case Remark::BadReading:
        return Files::tr("Kept without a reading, which is not pinyin: %1.");
    case Remark::BadNumber:
        return Files::tr("Kept without a frequency, which is not a number: %1.");
    case Remark::BadWeight:
        return Files::tr("Kept without a weight, which is not a number: %1.");
    case Remark::BadReplacement:
        return Files::tr("Kept without a replacement, which is too long: %1.");
    case Remark::MarkupKept:
        return Files::tr("Kept as one entry, though it holds markup or ends in a tag: %1.");
    case Remark::Rounded:
        return Files::tr("The frequency was read as a decimal and rounded: %1.");
    case Remark::NumberKept:
        return Files::tr("The number was kept as part of the word, as most lines have none; if it is a frequency, "
                         "choose the format jieba: %1.");
    case Remark::Count:
        break;
    }
    return {};
}

/// Zhuyin, or a cell that slipped into the column of readings.
bool isInOtherScript(std::string_view reading) {
    if (reading.size() > 16 * std::size_t{maxEntryLength})
        return true;
    while (!reading.empty())
        if (const char32_t c = takeCodePoint(reading).value_or(0);
            c >= U'\u0370' && QChar::isLetter(c) && QChar::script(c) != QChar::Script_Latin)
            return true;
    return false;
}

bool isSameEntry(const Row& a, const Row& b) {
    return a.spelling == b.spelling && a.pinyin == b.pinyin && a.gloss == b.gloss && a.category == b.category;
}

u32 hashOf(const Row& row) {
    // These four texts of a row lie together.
    const std::string_view texts(row.spelling.data(),
                                 row.spelling.size() + row.pinyin.size() + row.gloss.size() + row.category.size());
    return static_cast<u32>(std::hash<std::string_view>{}(texts));
}

} // namespace

Failure tooManyEntries() {
    return Failure(Files::tr("it has more than %1 entries.").arg(maxEntries));
}

void RowCollector::expect(std::string_view text) {
    constexpr std::size_t shortLine = 8; // Room that is never touched costs nothing.
    m_rows.reserve(std::min(text.size() / shortLine, maxEntries), text.size());
}

void RowCollector::add(const Row& row, std::string_view otherSpelling) {
    if (row.replacement.size() > WordList::maxWordBytes) {
        remark(Remark::BadReplacement, row.line);
        Row without = row;
        without.replacement = {};
        return add(without, otherSpelling);
    }
    m_hasWeightsOrReplacements = m_hasWeightsOrReplacements || row.weight || !row.replacement.empty();
    m_file.hasUnnamedNumbers = m_file.hasUnnamedNumbers || (row.frequency && !m_rules.namesFrequencies);

    std::vector<WordWithReading> words;
    if (m_rules.trust != Trust::Verbatim) {
        if (const auto ruby = row.spelling.ends_with(']') ? splitRuby(row.spelling) : std::nullopt)
            words = {*ruby};
        else if (m_rules.isSyllabus || m_context.isKnownList)
            words = expandSyllabusNotation(row.spelling, row.pinyin);
    }
    if (words.empty())
        return addReadings(row, otherSpelling);
    Row real = row;
    for (const WordWithReading& word : words) {
        real.spelling = word.spelling;
        real.pinyin = word.reading;
        addReadings(real, {});
    }
    if (!otherSpelling.empty() && otherSpelling != row.spelling) {
        real.spelling = otherSpelling;
        real.pinyin = row.pinyin;
        add(real);
    }
}

void RowCollector::addReadings(const Row& row, std::string_view otherSpelling) {
    if (row.pinyin.empty() && otherSpelling.empty())
        return store(row);
    const bool isPinyin = !isInOtherScript(row.pinyin);
    if (!isPinyin)
        remark(Remark::BadReading, row.line);
    Row each = row;
    for (const std::string& reading : readingsOf(row.spelling, isPinyin ? row.pinyin : "", m_context)) {
        each.pinyin = reading;
        each.spelling = row.spelling;
        store(each);
        each.spelling = otherSpelling;
        if (!otherSpelling.empty() && otherSpelling != row.spelling)
            store(each);
    }
}

void RowCollector::store(const Row& row) {
    const std::string_view word = row.spelling;
    // Most words are only Han characters. They have no ASCII, and no full-width form or U+FFFD, which start with EF.
    const bool isPlain = std::ranges::none_of(word, [](char c) { return isAscii(c) || c == '\xEF'; });
    if (word.empty()) {
        remark(Remark::NoWord, row.line);
    } else if (word.size() > maxEntryLength && countCodePoints(word) > maxEntryLength) {
        remark(Remark::TooLong, row.line);
    } else if (!isPlain && word.find_first_of("\r\n") != std::string_view::npos) {
        remark(Remark::LineEnd, row.line);
    } else if (!isPlain && contains(word, "\uFFFD")) {
        remark(Remark::Damaged, row.line);
    } else {
        m_textBytes +=
            word.size() + row.pinyin.size() + row.gloss.size() + row.category.size() + row.replacement.size();
        if (m_textBytes > maxTextBytes)
            throw tooLarge();
        if (m_rows.size() == maxEntries)
            throw tooManyEntries();
        if (!isPlain && m_rules.trust != Trust::Verbatim)
            checkUnderstood(row);
        m_rows.add(row);
    }
}

void RowCollector::checkUnderstood(const Row& row) {
    const Leftover leftover = leftoverIn(row.spelling);
    if (leftover == Leftover::None)
        return;
    remark(leftover == Leftover::Number ? Remark::NumberKept : Remark::MarkupKept, row.line);
    if (m_rules.trust != Trust::Guessed || m_uncutWords++ > 0)
        return;
    const QString sentence =
        leftover == Leftover::Number
            ? Files::tr("this list was not understood: most of its entries would end in a number, as on line %1: %2")
            : Files::tr("this list was not understood: most of its entries would hold markup or end in a tag, as on "
                        "line %1: %2");
    m_firstUncut = Failure(
        sentence.arg(QString::number(row.line), toQString(row.spelling).left(80)),
        Files::tr("Save it with a word on each line, or as CSV. To take each line as it is, choose the format list."));
}

std::optional<u64> RowCollector::frequency(std::string_view field, u32 line) {
    if (field.empty())
        return std::nullopt;
    u64 whole = 0;
    if (const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), whole);
        error != std::errc() || end != field.data() + field.size()) {
        const double number = parseNumber(field).value_or(-1);
        if (number < 0) {
            remark(Remark::BadNumber, line);
            return std::nullopt;
        }
        if (number != std::round(number))
            remark(Remark::Rounded, line);
        // Only a true 0 may force a split.
        whole = number == 0 ? 0 : static_cast<u64>(std::clamp(std::round(number), 1.0, double{maxFrequency}));
    }
    return whole > 0 || m_rules.zeroForcesSplit ? std::optional(std::min(whole, maxFrequency)) : std::nullopt;
}

std::optional<double> RowCollector::weight(std::string_view field, u32 line) {
    const std::optional<double> number = parseNumber(field);
    if (!number)
        remark(Remark::BadWeight, line);
    return number;
}

void RowCollector::note(const QString& sentence) {
    constexpr qsizetype mostNotes = 200; // A file may hold any number of tables.
    if (m_file.notes.size() < mostNotes && !m_file.notes.contains(sentence))
        m_file.notes << sentence;
}

std::optional<std::vector<ColumnRole>> RowCollector::overrule(const std::vector<ColumnRole>& guessed) {
    if (m_requestedColumns.empty())
        return std::nullopt;
    if (std::ranges::find(m_requestedColumns, ColumnRole::Word) == m_requestedColumns.end())
        throw Failure(Files::tr("no column is chosen for the words."));
    std::vector<ColumnRole> columns = m_requestedColumns;
    columns.resize(std::max(guessed.size(), columns.size()), ColumnRole::Ignored);
    m_overrulesGuesses = m_overrulesGuesses.value_or(columns != guessed);
    return *m_overrulesGuesses ? std::optional(columns) : std::nullopt;
}

void RowCollector::remark(Remark remark, u32 line) {
    m_tallies[static_cast<std::size_t>(remark)].add(line);
}

void RowCollector::describeTable(const std::vector<ColumnRole>& columns, std::vector<QStringList> preview) {
    if (!m_file.layout.columns.empty())
        return;
    m_file.layout.columns = columns;
    m_file.preview = std::move(preview);
}

void RowCollector::Tally::add(u32 line, std::string_view word) {
    if (std::exchange(lastLine, line) == line)
        return;
    ++count;
    if (examples.size() < maxExamples)
        examples << (word.empty() ? QString::number(line) : QString("%1 (%2)").arg(line).arg(toQString(word)));
}

QString RowCollector::Tally::toString() const {
    const QString list = examples.join(", ");
    if (count > maxExamples)
        return Files::tr("lines %1 and %2 more").arg(list, QString::number(count - maxExamples));
    return (count == 1 ? Files::tr("line %1") : Files::tr("lines %1")).arg(list);
}

void RowCollector::reportDisagreements() {
    std::unordered_map<std::string_view, std::size_t> firstRows;
    Tally disagreeing;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row row = m_rows[i];
        const Row first = m_rows[firstRows.try_emplace(row.spelling, i).first->second];
        if ((row.weight && row.weight != first.weight) ||
            (!row.replacement.empty() && row.replacement != first.replacement))
            disagreeing.add(row.line, row.spelling);
    }
    if (disagreeing.count > 0)
        m_file.notes << Files::tr(
                            "The weight or replacement differs from the entry's first, which is the one used: %1.")
                            .arg(disagreeing.toString());
}

void RowCollector::mergeDuplicates() {
    // Hashing first leaves a loop so short that the processor overlaps its cache misses.
    std::vector<u32> hashes(m_rows.size());
    for (std::size_t i = 0; i < hashes.size(); ++i)
        hashes[i] = hashOf(m_rows[i]);

    constexpr u32 vacant = ~0U;
    std::vector<u32> table(std::bit_ceil(hashes.size() * 2), vacant);
    const std::size_t mask = table.size() - 1;
    std::vector<u32> duplicates;
    Tally merged;
    for (u32 i = 0; i < hashes.size(); ++i) {
        std::size_t slot = hashes[i] & mask;
        while (table[slot] != vacant &&
               (hashes[table[slot]] != hashes[i] || !isSameEntry(m_rows[table[slot]], m_rows[i])))
            slot = (slot + 1) & mask;
        if (table[slot] == vacant) {
            table[slot] = i;
            continue;
        }
        const Row row = m_rows[i];
        if (row.frequency && row.frequency > m_rows[table[slot]].frequency)
            m_rows.setFrequency(table[slot], *row.frequency);
        duplicates.push_back(i);
        merged.add(row.line, row.spelling);
    }
    m_rows.remove(duplicates);
    if (merged.count > 0)
        note(Files::tr("Merged with the same entry before it: %1.").arg(merged.toString()));
}

DictionaryFile RowCollector::finish() && {
    for (std::size_t i = 0; i < m_tallies.size(); ++i) {
        if (m_tallies[i].count > 0)
            m_file.notes << sentenceFor(static_cast<Remark>(i)).arg(m_tallies[i].toString());
        if (static_cast<Remark>(i) < Remark::Comment)
            m_file.skippedLines += m_tallies[i].count;
    }
    if (m_rows.size() == 0)
        throw Failure(Files::tr("this dictionary has no entries."), m_file.notes.join(u' '));
    if (m_firstUncut && m_uncutWords * 2 > m_rows.size())
        throw Failure(*m_firstUncut);
    if (m_hasWeightsOrReplacements)
        reportDisagreements();
    mergeDuplicates();
    m_file.rows = std::move(m_rows).finish();
    return std::move(m_file);
}

void appendSense(std::string& gloss, std::string_view sense) {
    sense = trimmed(sense);
    if (!sense.empty())
        gloss.append(gloss.empty() ? "" : "; ").append(sense);
}

std::string joinSenses(std::string_view text, std::string_view separator) {
    std::string gloss;
    gloss.reserve(text.size());
    while (!text.empty())
        appendSense(gloss, takeUntil(text, separator));
    return gloss;
}

} // namespace hansift::formats
