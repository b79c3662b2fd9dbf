#include "core/large_buffer.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <new>

namespace hansift {

std::shared_ptr<std::byte> allocateLargeBuffer(std::size_t bytes) {
    constexpr std::size_t largePage = 2 << 20;
    const std::align_val_t alignment{bytes >= largePage ? largePage : 64};
    auto* const memory = static_cast<std::byte*>(operator new(bytes, alignment));
#ifdef __linux__
    madvise(memory, bytes / largePage * largePage, MADV_HUGEPAGE);
#endif
    return {memory, [alignment](std::byte* allocated) { operator delete(allocated, alignment); }};
}

} // namespace hansift
