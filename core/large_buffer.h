#pragma once

#include <cstddef>
#include <memory>

namespace hansift {

/// Uninitialized memory that is read all over. Where the system lets us ask, it gets large pages: with small ones,
/// almost every step through a large trie would miss the address cache too.
std::shared_ptr<std::byte> allocateLargeBuffer(std::size_t bytes);

} // namespace hansift
