#pragma once

#include "app/lexicon/word_list.h"

#include <QString>
#include <QStringList>

#include <functional>

namespace hansift {

/// What the cells of a column are to an entry.
enum class ColumnRole { Ignored, Word, Frequency, Pinyin, Gloss, Category, Weight, Replacement };

/// How a dictionary file is read. In a request, whatever is left empty is detected.
struct DictionaryLayout {
    QString format; ///< One of dictionaryFormats().
    QString encoding;
    std::vector<ColumnRole> columns; ///< Only tables have these.

    friend bool operator==(const DictionaryLayout&, const DictionaryLayout&) = default;
};

/// What the reader is told besides the file.
struct ListContext {
    /// In a list of known words, a syllabus's notation such as 爸爸｜爸 always stands for several words. In others it
    /// does so only beside levels or readings, since 和/或 may be a term.
    bool isKnownList = false;
    /// Gives a character's usual reading, which tells where to divide one such as "fāngàn". May be null.
    std::function<std::string_view(std::string_view character)> usualReading;
};

struct DictionaryFile {
    WordList rows;
    DictionaryLayout layout;
    QString reason;    ///< Why the format was chosen, for the log. It is not translated.
    QStringList notes; ///< A few sentences: skipped and merged lines with their numbers, and why a guess is in doubt.
    std::size_t skippedLines = 0;
    std::vector<QStringList> preview; ///< The first rows, split into the layout's columns; without any, whole lines.
    QStringList imports;              ///< The paths of the other files that it asks for, whether or not they exist.
    bool hasUnnamedNumbers = false;   ///< Whether its frequencies have no header, and so could have been weights.
};

QStringList dictionaryFormats();

/// Throws a Failure that names the file when it can't be read, is not understood or has no entries.
DictionaryFile readDictionary(const QString& path, const DictionaryLayout& request = {},
                              const ListContext& context = {});

/// Guesses the role of a dropped file from its name and its first lines.
bool looksLikeDictionary(const QString& path);

} // namespace hansift
