#include "app/dictionary/formats/entries.h"

#include "app/pinyin/syllables.h"
#include "app/text/files.h"
#include "app/text/strings.h"

#include <QLocale>

#include <bit>
#include <charconv>
#include <cmath>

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
    case Remark::Total:
        return Files::tr("Read as the sum of the rows above it: %1.");
    case Remark::BadReading:
        return Files::tr("Kept without a reading, which is not pinyin: %1.");
    case Remark::BadNumber:
        return Files::tr("Kept without a frequency, which is not a number: %1.");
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

/// The readings in "cháng, zhǎng" or "shéi/shuí". The comma of a proverb is part of its one reading, as is the // that
/// Pleco puts inside a verb.
std::vector<std::string> readingsOf(std::string_view word, std::string_view written) {
    const bool hasPause = contains(word, "，") || contains(word, ",") || contains(word, "、") || contains(word, "；");
    const bool mayBeSeveral = written.find_first_of(",;/|") != std::string_view::npos || contains(written, "，") ||
                              contains(written, "、") || contains(written, "；");
    if (hasPause || !mayBeSeveral)
        return {normalizePinyin(written)};

    std::string list = replaced(written, "//", " ");
    for (const std::string_view separator : {";", "/", "|", "，", "、", "；"})
        list = replaced(list, separator, ",");
    std::vector<std::string> readings;
    for (std::string_view rest = list; !rest.empty();) {
        readings.push_back(normalizePinyin(takeUntil(rest, ",")));
        const auto syllables = static_cast<std::size_t>(std::ranges::count(readings.back(), ' ')) + 1;
        if (readings.back().empty())
            readings.pop_back();
        else if (syllables < countHan(word)) // Then the separators stood between syllables.
            return {normalizePinyin(replaced(list, ",", " "))};
    }
    readings.resize(std::max<std::size_t>(readings.size(), 1));
    return readings;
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
    // A row's four texts lie together.
    const std::string_view texts(row.spelling.data(),
                                 row.spelling.size() + row.pinyin.size() + row.gloss.size() + row.category.size());
    return static_cast<u32>(std::hash<std::string_view>{}(texts));
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    if (text.size() == 1 && isDigit(text[0]))
        return text[0] - '0';
    if (text.empty() || text.size() > 40 || (isAscii(text[0]) && text[0] > '9') || hasHan(text))
        return std::nullopt;
    QString number = toQString(text).normalized(QString::NormalizationForm_KC).remove(u' ').remove(u'\'');
    if (number.isEmpty() || !number[0].isDigit())
        return std::nullopt;
    for (const QLocale::Language language : {QLocale::English, QLocale::German}) {
        bool ok = false;
        if (const double value = QLocale(language).toDouble(number, &ok); ok)
            return value;
    }
    return std::nullopt;
}

void Entries::expect(std::string_view text) {
    constexpr std::size_t shortLine = 8; // Room that is never touched costs nothing.
    m_rows.reserve(std::min(text.size() / shortLine, maxEntries), text.size());
}

void Entries::add(Row row, std::string_view otherSpelling) {
    const auto storeBoth = [&] {
        store(row);
        if (otherSpelling.empty() || otherSpelling == row.spelling)
            return;
        Row other = row;
        other.spelling = otherSpelling;
        store(other);
    };
    if (isInOtherScript(row.pinyin)) {
        remark(Remark::BadReading, row.line);
        row.pinyin = {};
    }
    if (row.pinyin.empty()) {
        storeBoth();
        return;
    }
    for (const std::string& reading : readingsOf(row.spelling, row.pinyin)) {
        row.pinyin = reading;
        storeBoth();
    }
}

void Entries::store(const Row& row) {
    const std::string_view word = row.spelling;
    if (word.empty()) {
        remark(Remark::NoWord, row.line);
    } else if (word.size() > maxEntryLength && countCodePoints(word) > maxEntryLength) {
        remark(Remark::TooLong, row.line);
    } else if (std::ranges::any_of(word, [](char c) { return c == '\n' || c == '\r'; })) {
        remark(Remark::LineEnd, row.line);
    } else if (contains(word, "\uFFFD")) {
        remark(Remark::Damaged, row.line);
    } else {
        m_textBytes += word.size() + row.pinyin.size() + row.gloss.size() + row.category.size();
        if (m_textBytes > maxTextBytes)
            throw tooLarge();
        if (m_rows.size() == maxEntries)
            throw Failure(Files::tr("it has more than %1 entries.").arg(maxEntries));
        m_rows.add(row);
    }
}

std::optional<u64> Entries::frequency(std::string_view field, u32 line) {
    if (field.empty())
        return std::nullopt;
    u64 whole = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), whole);
    if (error == std::errc() && end == field.data() + field.size())
        return std::min(whole, maxFrequency);
    const std::optional<double> number = parseNumber(field);
    if (!number) {
        remark(Remark::BadNumber, line);
        return std::nullopt;
    }
    if (*number != std::round(*number))
        remark(Remark::Rounded, line);
    // Only a true 0 may force a split.
    return *number == 0 ? 0 : static_cast<u64>(std::clamp(std::round(*number), 1.0, double{maxFrequency}));
}

void Entries::remark(Remark remark, u32 line) {
    m_tallies[static_cast<std::size_t>(remark)].add(line);
}

void Entries::describeTable(const std::vector<Column>& columns, std::vector<QStringList> preview) {
    if (!m_file.layout.columns.empty())
        return;
    m_file.layout.columns = columns;
    m_file.preview = std::move(preview);
}

void Entries::Tally::add(u32 line, std::string_view word) {
    if (std::exchange(lastLine, line) == line)
        return;
    ++count;
    if (examples.size() < maxExamples)
        examples << (word.empty() ? QString::number(line) : QString("%1 (%2)").arg(line).arg(toQString(word)));
}

QString Entries::Tally::toString() const {
    const QString list = examples.join(", ");
    if (count > maxExamples)
        return Files::tr("lines %1 and %2 more").arg(list, QString::number(count - maxExamples));
    return (count == 1 ? Files::tr("line %1") : Files::tr("lines %1")).arg(list);
}

void Entries::mergeDuplicates() {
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

DictionaryFile Entries::finish() && {
    for (std::size_t i = 0; i < m_tallies.size(); ++i) {
        if (m_tallies[i].count > 0)
            note(sentenceFor(static_cast<Remark>(i)).arg(m_tallies[i].toString()));
        if (static_cast<Remark>(i) < Remark::Comment)
            m_file.skippedLines += m_tallies[i].count;
    }
    if (m_rows.size() == 0)
        throw Failure(Files::tr("this dictionary has no entries."), m_file.notes.join(u' '));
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
