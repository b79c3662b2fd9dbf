#pragma once

#include "app/language/syllabary.h"
#include "app/lexicon/builtin.h"

namespace hansift {

/// The readings in the user's own lists, which win over those of the built-in dictionary. Lists of known words only
/// fill in what it lacks, as they give a polyphone one reading for every place.
class OwnReadings {
public:
    /// Adds their syllables to `syllabary`. All three must outlive this.
    OwnReadings(const Lexicon& lexicon, const Builtin& dictionary, Syllabary& syllabary);

    bool isEmpty() const { return m_isEmpty; }
    /// Corrects the `characters` of a match, whose text starts at `start`.
    void apply(EntryId entry, std::string_view text, u32 start, std::span<PronouncedCharacter> characters) const;

private:
    bool applyRows(EntryId entry, std::string_view text, std::span<PronouncedCharacter> characters) const;
    bool isReadByBuiltin(std::string_view text) const;

    const Lexicon& m_lexicon;
    const Builtin& m_dictionary;
    const Syllabary& m_syllabary;
    std::vector<bool> m_isOwn; ///< By list.
    bool m_isEmpty = true;
};

} // namespace hansift
