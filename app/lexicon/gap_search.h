#pragma once

#include <string_view>

namespace hansift {

/// The first offset from `from` on at which an invisible character may start or, if `withLineEnds`, a line ends. The
/// size of the text if there is none. Every text goes through this, so it uses the processor's widest vectors.
std::size_t findPossibleGap(std::string_view text, std::size_t from, bool withLineEnds);

} // namespace hansift
