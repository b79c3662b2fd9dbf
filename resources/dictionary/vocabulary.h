#pragma once

#include "resources/dictionary/sources.h"

namespace hansift::recipe {

/// All that the sources say of one spelling.
struct Headword {
    std::string spelling;
    std::string simplified;
    u64 frequency = 1;
    std::string tag;           ///< jieba's part of speech, if it has the word.
    std::vector<Sense> senses; ///< The likeliest first.
};

/// Merges the sources, commonest word first.
std::vector<Headword> gatherVocabulary(const QDir& sources);

} // namespace hansift::recipe
