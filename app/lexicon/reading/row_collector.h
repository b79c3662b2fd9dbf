#pragma once

#include "app/base/failure.h"
#include "app/lexicon/reading/dictionary_file.h"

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
    Section,
    Total,
    BadReading,
    BadNumber,
    BadWeight,
    BadReplacement,
    Rounded,
    NumberKept,
    MarkupKept,
    Count
};

/// How sure it is that what a format gives as words are words.
enum class Trust {
    Guessed,  ///< If most look like lines that were not cut, the list is refused.
    Named,    ///< The file's header or syntax says so. Odd words are only reported.
    Verbatim, ///< Nothing in a word has a meaning.
};

/// How the rows of one format or table are to be taken.
struct RowRules {
    Trust trust = Trust::Named;
    bool zeroForcesSplit = false; ///< If not, a frequency of 0 is only a count, and is stored as none.
    bool isSyllabus = false;
    bool namesFrequencies = true;
};

Failure tooManyEntries();

/// Receives what the reader of any format finds, and applies the rules that all formats share.
class RowCollector {
public:
    RowCollector(std::vector<ColumnRole> requestedColumns, ListContext context)
        : m_requestedColumns(std::move(requestedColumns)), m_context(std::move(context)) {}

    /// For the rows that are added from now on.
    void follow(const RowRules& rules) { m_rules = rules; }
    /// Makes room for a text with a row on each line.
    void expect(std::string_view text);

    /// Takes fields without white space at their ends, and a reading as it was written; "cháng, zhǎng" makes two rows.
    /// The row's `otherSpelling`, if it differs, gets rows of its own.
    void add(const Row& row, std::string_view otherSpelling = {});
    /// Reads a field that should be a frequency, and remarks on it if it is not a whole number.
    std::optional<u64> frequency(std::string_view field, u32 line);
    std::optional<double> weight(std::string_view field, u32 line);

    void remark(Remark remark, u32 line);
    void note(const QString& sentence);
    void noteImport(const QString& path) { m_file.imports << path; }

    bool hasRequestedColumns() const { return !m_requestedColumns.empty(); }
    /// The columns that the user chose in place of these. The user sees the first table, so a choice that leaves that
    /// one as it was guessed changes no other either.
    std::optional<std::vector<ColumnRole>> overrule(const std::vector<ColumnRole>& guessed);
    /// Of several tables in a file, the first is the one shown.
    void describeTable(const std::vector<ColumnRole>& columns, std::vector<QStringList> preview);

    /// Merges duplicates. Throws Failure if there are no rows, or most are not understood.
    DictionaryFile finish() &&;

private:
    struct Tally {
        std::size_t count = 0;
        u32 lastLine = 0;
        QStringList examples;

        void add(u32 line, std::string_view word = {});
        QString toString() const;
    };

    void addReadings(const Row& row, std::string_view otherSpelling);
    void store(const Row& row);
    void checkUnderstood(const Row& row);
    void reportDisagreements();
    void mergeDuplicates();

    std::vector<ColumnRole> m_requestedColumns;
    std::optional<bool> m_overrulesGuesses;
    ListContext m_context;
    RowRules m_rules;
    std::size_t m_uncutWords = 0;
    std::optional<Failure> m_firstUncut;
    bool m_hasWeightsOrReplacements = false;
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
