#pragma once

// The packages that the built-in dictionary is made of, as CMakeLists.txt unpacks them into one folder.

#include "core/types.h"

#include <QDir>

#include <map>
#include <string>
#include <vector>

namespace hansift::recipe {

struct Sense {
    std::string pinyin; ///< As Row::pinyin.
    std::string gloss;
};

struct CedictEntry {
    std::string traditional;
    std::string simplified;
    Sense sense;
};

struct JiebaWord {
    std::string simplified;
    std::vector<std::string> traditional; ///< As Taiwan and Hong Kong write it.
    u64 frequency;
    std::string tag;
};

struct UnihanCharacter {
    std::string character;
    Sense sense;                               ///< With its usual reading.
    std::map<std::string, double> frequencies; ///< Of its readings in modern prose, where they were counted.
};

std::string readFile(const QString& path);
/// The words of each line of one of the recipe's own files, but for comments.
std::vector<std::vector<std::string>> readFields(const QString& path);

std::vector<CedictEntry> readCedict(const QDir& folder);
std::vector<JiebaWord> readJieba(const QDir& folder);
std::vector<UnihanCharacter> readUnihan(const QDir& folder);

} // namespace hansift::recipe
