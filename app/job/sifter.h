#pragma once

#include "app/job/edited_text.h"
#include "app/job/pass.h"

#include <deque>

namespace hansift {

/// A block as it was read, with its margins. It may be malformed, and a margin may start or end inside a character.
struct Excerpt {
    std::string_view bytes;
    u32 begin = 0;   ///< Where the block starts in `bytes`.
    Passage passage; ///< Its text, info, block and isLast.
};

/// Lies between the excerpts of one chunk. A blank line is a cut point under all rules.
constexpr std::string_view excerptSeparator = "\n\n";

/// Turns excerpts into passages: mends and joins them, has a lane match them, and applies the allow lists.
class Sifter {
public:
    /// The malformed sequences of a passage.
    struct Damage {
        u64 count = 0;
        u32 firstOffset = 0; ///< In the block, and also in the passage's content.
    };

    explicit Sifter(const Job& job);

    /// The excerpts are of whole texts, unless there is only one. Their bytes must outlive the passages.
    void prepare(std::span<const Excerpt> excerpts);
    /// The passages have no matches yet.
    std::span<Passage> passages() { return m_passages; }
    Damage damage(std::size_t passage) const { return m_parts[passage].damage; }

    void count(Matcher::Lane& lane);
    void find(Matcher::Lane& lane);

private:
    struct Part {
        EditedText mended;
        EditedText joined; ///< Of the mended text.
        u32 begin = 0;     ///< Of the block, in the joined text.
        u32 end = 0;
        u32 origin = 0; ///< Of the block, in the chunk.
        Damage damage;

        std::string_view block() const { return joined.text().substr(begin, end - begin); }
    };

    void addPart(const Excerpt& excerpt);
    Chunk assemble();
    std::span<Span> dropAllowed(Scanner& allowed, const Part& part, std::span<Span> matches);

    const Job& m_job;
    std::optional<Scanner> m_allowScanner;
    std::deque<Part> m_parts; ///< Views point into these, so they must not move.
    std::vector<Passage> m_passages;
    std::string m_assembled;
    std::vector<Span> m_shields;
};

} // namespace hansift
