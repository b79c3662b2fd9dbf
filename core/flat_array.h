#pragma once

#include <memory>
#include <span>
#include <vector>

namespace hansift {

/// An immutable array that is cheap to copy, and lives either on the heap or in a mapped file.
template <class T>
class FlatArray : public std::span<const T> {
public:
    FlatArray() = default;
    explicit FlatArray(std::vector<T> items) : FlatArray(std::make_shared<const std::vector<T>>(std::move(items))) {}
    FlatArray(std::span<const T> items, std::shared_ptr<const void> owner)
        : std::span<const T>(items), m_owner(std::move(owner)) {}

private:
    explicit FlatArray(const std::shared_ptr<const std::vector<T>>& items) : FlatArray(*items, items) {}

    std::shared_ptr<const void> m_owner;
};

} // namespace hansift
