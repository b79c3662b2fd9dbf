#include "app/language/familiarity.h"

#include "app/base/strings.h"
#include "core/host_text.h"
#include "core/walker.h"

namespace hansift {

Familiarity FamiliarityJudge::judge(std::string_view text, EntryId entry) const {
    u32 characters = 0;
    bool hasLetter = false;
    forEachCodePoint(text, [&](char32_t character) {
        ++characters;
        hasLetter = hasLetter || strings::isHan(character) || QChar::isLetter(character);
    });
    if (!hasLetter)
        return Familiarity::NotAWord;
    if (entry != EntryId::None && m_lexicon->isKnown(entry))
        return Familiarity::Known;
    if (characters == 1)
        return Familiarity::Unknown;

    std::vector<bool> isCoveredTo(text.size() + 1);
    isCoveredTo[0] = true;
    const HostText symbols(m_lexicon->table().trie(), text);
    Walker(symbols, 0, static_cast<u32>(text.size())).forEachCandidate([&](const Candidate& part) {
        if (isCoveredTo[part.start] && m_lexicon->isKnown(part.entry))
            isCoveredTo[part.end] = true;
    });
    return isCoveredTo.back() ? Familiarity::Composed : Familiarity::Unknown;
}

Familiarity FamiliarityJudge::judgeAndKeep(EntryId entry) const {
    const Familiarity judged = judge(m_lexicon->spelling(entry), entry);
    m_byEntry[indexOf(entry)].store(judged, std::memory_order_relaxed);
    return judged;
}

} // namespace hansift
