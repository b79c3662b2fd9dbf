#pragma once

#include "app/pinyin/pronouncer.h"
#include "app/session/matched_text.h"

namespace hansift {

struct Reading {
    u64 offset; ///< Of a Han character.
    QString syllable;
};

/// Of each character that has one, in text order. They depend on the words around them.
std::vector<Reading> readingsOf(const Slice& slice, const Pronouncer& pronouncer);

/// With a space between syllables.
QString readingOf(MatchedText& text, Range words, const Pronouncer& pronouncer);

} // namespace hansift
