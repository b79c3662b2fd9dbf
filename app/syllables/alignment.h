#pragma once

#include <string_view>
#include <vector>

namespace hansift {

/// The part of `pinyin`, which is as Row::pinyin, that belongs to each Han character of `spelling`. Empty if the two
/// can't be paired.
std::vector<std::string_view> alignReading(std::string_view spelling, std::string_view pinyin);

bool startsWithCapital(std::string_view pinyin);

} // namespace hansift
