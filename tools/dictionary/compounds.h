#pragma once

#include "core/scanner.h"
#include "tools/dictionary/headword.h"

namespace hansift::recipe {

/// Judges the words that only jieba has. Many are phrases, which would hide the words in them that have meanings.
class Compounds {
public:
    /// `words` are those with senses, which must outlive this.
    explicit Compounds(std::vector<const Headword*> words);

    /// The word's Headword::syllables, from the words inside it. Nothing if it is better left to its parts.
    std::optional<std::vector<std::string>> read(const JiebaWord& word);

private:
    std::vector<const Headword*> m_words; ///< By entry.
    Scanner m_scanner;
};

} // namespace hansift::recipe
