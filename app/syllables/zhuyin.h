#pragma once

#include "app/syllables/syllables.h"

#include <optional>

namespace hansift {

/// With its tone mark. Nothing if the letters, which are small, are no syllable.
std::optional<std::string> toZhuyin(const Syllable& syllable);

} // namespace hansift
