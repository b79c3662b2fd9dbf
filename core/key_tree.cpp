#include "core/key_tree.h"

#include <algorithm>
#include <numeric>

namespace hansift {
namespace {

/// A key on its way down the tree, with its next code above it so that sorting groups it with its like.
struct Item {
    u64 bits;

    Item() = default;
    Item(u32 code, u32 key) : bits(u64{code} << 32 | key) {}
    u32 code() const { return static_cast<u32>(bits >> 32); }
    u32 key() const { return static_cast<u32>(bits); }
};

/// The keys that can match, by first code. There are so many that counting beats comparing.
std::vector<Item> sortByFirstCode(const Keys& keys, u32 codeCount) {
    std::vector<Item> items;
    items.reserve(keys.size());
    std::vector<u32> places(codeCount + 1);
    for (u32 key = 0; key < keys.size(); ++key) {
        const auto codes = keys[key];
        if (codes.empty() || codes.size() > maxEntryLength || std::ranges::find(codes, 0U) != codes.end())
            continue;
        items.emplace_back(codes[0], key);
        ++places[codes[0]];
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    std::vector<Item> sorted(items.size());
    for (const Item item : items)
        sorted[places[item.code()]++] = item;
    return sorted;
}

/// `items` are sorted by their code at `depth`, which is 0 for those that end at `vertex`.
void grow(KeyTree& tree, const Keys& keys, u32 vertex, std::span<Item> items, u32 depth) {
    auto child = static_cast<u32>(tree.vertices.size());
    u32 lastCode = 0;
    for (const Item item : items) {
        if (item.code() == 0)
            tree.vertexOfKey[item.key()] = vertex;
        else if (item.code() != lastCode)
            tree.vertices.push_back({.code = lastCode = item.code()});
    }
    tree.vertices[vertex].firstChild = child;
    tree.vertices[vertex].childCount = static_cast<u32>(tree.vertices.size()) - child;

    for (auto next = std::ranges::find_if(items, &Item::code); next != items.end();) {
        const auto first = next;
        for (const u32 code = first->code(); next != items.end() && next->code() == code; ++next) {
            const auto codes = keys[next->key()];
            *next = Item(depth + 1 < codes.size() ? codes[depth + 1] : 0, next->key());
        }
        if (next - first > 1)
            std::ranges::sort(first, next, {}, &Item::bits);
        grow(tree, keys, child++, {first, next}, depth + 1);
    }
}

} // namespace

KeyTree growKeyTree(const Keys& keys, u32 codeCount) {
    KeyTree tree{.vertices = {{}}, .vertexOfKey = std::vector<u32>(keys.size())};
    tree.vertices.reserve(keys.codes.size() + 1);
    std::vector<Item> items = sortByFirstCode(keys, codeCount);
    grow(tree, keys, 0, items, 0);
    return tree;
}

} // namespace hansift
