#pragma once

#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

namespace hansift {

/// An array whose elements start as zero bytes. Unlike a vector, it leaves the zeroing to the system, which does it for
/// each page at first use. So a small job doesn't pay for a cache with a place for every entry of a large dictionary.
template <class T>
class ZeroedArray {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    explicit ZeroedArray(std::size_t size)
        : m_elements(static_cast<T*>(std::calloc(size + 1, sizeof(T)))), m_size(size) {
        if (!m_elements)
            throw std::bad_alloc();
    }

    T& operator[](std::size_t index) { return m_elements.get()[index]; }
    bool empty() const { return m_size == 0; }

private:
    struct Free {
        void operator()(T* elements) const { std::free(elements); }
    };

    std::unique_ptr<T, Free> m_elements;
    std::size_t m_size;
};

} // namespace hansift
