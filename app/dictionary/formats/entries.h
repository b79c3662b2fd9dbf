#pragma once

#include "app/dictionary/dictionary_file.h"

#include <array>

namespace hansift::formats {

constexpr std::size_t maxEntries = 20'000'000;
constexpr std::size_t previewRows = 20;

/// What can be the matter with a line.
enum class Remark {
    Unreadable,
    NoWord,
    TooLong,
    LineEnd,
    Damaged,
    Comment,
    Heading,
    Total,
    BadReading,
    BadNumber,
    Rounded,
    NumberKept,
    Count
};

/// A number as people and spreadsheets write it: 1234, 1,234, 1 234, 1234.0, 1,5 or 1.2E+3.
std::optional<double> parseNumber(std::string_view text);

/// Receives what the reader of any format finds, and applies the rules that all formats share.
class Entries {
public:
    /// Makes room for a text with a row on each line.
    void expect(std::string_view text);

    /// Takes fields without white space at their ends, and a reading as it was written; "cháng, zhǎng" makes two rows.
    /// The row's `otherSpelling`, if it differs, gets rows of its own.
    void add(Row row, std::string_view otherSpelling = {});
    /// Reads a field that should be a frequency, and remarks on it if it is not a whole number.
    std::optional<u64> frequency(std::string_view field, u32 line);

    void remark(Remark remark, u32 line);
    void note(const QString& sentence) { m_file.notes << sentence; }
    /// Of several tables in a file, the first is the one shown.
    void describeTable(const std::vector<Column>& columns, std::vector<QStringList> preview);

    /// Merges duplicates. Throws Failure if there are no rows.
    DictionaryFile finish() &&;

private:
    struct Tally {
        std::size_t count = 0;
        u32 lastLine = 0;
        QStringList examples;

        void add(u32 line, std::string_view word = {});
        QString toString() const;
    };

    void store(const Row& row);
    void mergeDuplicates();

    WordList::Builder m_rows;
    std::size_t m_textBytes = 0;
    std::array<Tally, static_cast<std::size_t>(Remark::Count)> m_tallies;
    DictionaryFile m_file;
};

/// Adds a sense to a gloss.
void appendSense(std::string& gloss, std::string_view sense);
/// The gloss whose senses are the parts of `text`.
std::string joinSenses(std::string_view text, std::string_view separator);

} // namespace hansift::formats
