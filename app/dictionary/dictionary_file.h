#pragma once

#include "app/dictionary/word_list.h"

#include <QString>
#include <QStringList>

namespace hansift {

enum class Column { Ignored, Word, Frequency, Pinyin, Gloss, Category };

/// How a dictionary file is read. In a request, whatever is left empty is detected.
struct DictionaryLayout {
    QString format; ///< One of dictionaryFormats().
    QString encoding;
    std::vector<Column> columns; ///< Only tables have these.

    friend bool operator==(const DictionaryLayout&, const DictionaryLayout&) = default;
};

struct DictionaryFile {
    WordList rows;
    DictionaryLayout layout;
    QStringList notes; ///< A few sentences: skipped and merged lines with their numbers, and why a guess is in doubt.
    std::size_t skippedLines = 0;
    std::vector<QStringList> preview; ///< The first rows, split into the layout's columns; without any, whole lines.
};

QStringList dictionaryFormats();

/// Throws a Failure that names the file when it can't be read or has no entries.
DictionaryFile readDictionary(const QString& path, const DictionaryLayout& request = {});

/// Guesses the role of a dropped file from its name and its first lines.
bool looksLikeDictionary(const QString& path);

} // namespace hansift
