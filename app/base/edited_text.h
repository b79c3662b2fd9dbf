#pragma once

#include "core/types.h"

#include <span>
#include <string>
#include <vector>

namespace hansift {

/// A text with some ranges replaced, and a sparse map between its offsets and the original's. Without edits it is only
/// a view of the original.
class EditedText {
public:
    struct Edit {
        u32 originalStart;
        u32 originalEnd;
        u32 start;
        u32 end;
    };

    /// Replaces each malformed sequence by U+FFFD.
    static EditedText mended(std::string_view bytes);
    EditedText() = default;
    /// `room` is memory to use again for the edited text, since fresh pages cost more to get than to fill.
    explicit EditedText(std::string_view original, std::string room = {})
        : m_original(original), m_edited(std::move(room)) {
        m_edited.clear();
    }
    std::string takeRoom() { return std::move(m_edited); }

    std::string_view text() const { return m_edits.empty() ? m_original : m_edited; }
    std::span<const Edit> edits() const { return m_edits; }

    /// Edits are made from left to right, and text() is valid once finish() has been called.
    void replace(u32 start, u32 end, std::string_view replacement);
    void finish();

    /// An offset inside a replaced range goes to the end of its replacement.
    u32 fromOriginal(u32 offset) const;
    /// Where something was removed, a start lies after it.
    u32 originalStart(u32 offset) const;
    /// Takes matches in text order that count from `origin`, and gives them as they lie in the original, counting from
    /// `originalOrigin`. Where something was removed, an end lies before it, but after the variation selectors of its
    /// last character.
    void toOriginal(std::span<Span> matches, u32 origin, u32 originalOrigin) const;

private:
    using EditIterator = std::vector<Edit>::const_iterator;

    /// `later` is the first edit that comes after `offset`.
    u32 originalOffset(EditIterator later, u32 offset) const;
    void copyUpTo(std::size_t end);

    std::string_view m_original;
    std::string m_edited;
    std::vector<Edit> m_edits;
};

} // namespace hansift
