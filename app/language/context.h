#pragma once

#include "app/engine/pass.h"

namespace hansift {

/// The most characters of context that a passage's margins are sure to hold.
constexpr u32 maxContext = 1000;

// In these, `text` is a part of the passage.

/// Up to `characters` before `text`, and after it.
std::string_view leftContext(const Passage& passage, std::string_view text, u32 characters);
std::string_view rightContext(const Passage& passage, std::string_view text, u32 characters);

/// The sentence that `text` is in, cut short if it is long. A line end ends it, unless lines are being joined.
std::string sentenceAround(const Passage& passage, std::string_view text);

/// Tells the positions of places in a passage that come in text order.
class PositionFinder {
public:
    explicit PositionFinder(const Passage& passage) : m_place(passage.content.data()), m_position(passage.start) {}

    const Position& of(std::string_view text) {
        m_position = m_position.after({m_place, text.data()});
        m_place = text.data();
        return m_position;
    }

private:
    const char* m_place;
    Position m_position;
};

} // namespace hansift
