#pragma once

#include "app/viewer/matched_text.h"

namespace hansift {

/// The tokens of some text, cut off at its edges.
QStringList splitOf(const Slice& text);

/// The frequencies that make Mode::Segment cut `text` into the `wanted` words. Throws a Failure if they are other text.
std::map<QString, u64> frequenciesFor(const Slice& text, const QStringList& wanted);

} // namespace hansift
