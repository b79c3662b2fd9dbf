#include "core/key_tree.h"

#include <algorithm>
#include <numeric>

namespace hansift {
namespace {

/// A key on its way down the tree.
struct Item {
    u32 key;
    u32 vertex; ///< Where it has arrived, counted from the first of its level.
    u32 code;   ///< By which it goes on.
};

bool canMatch(std::span<const u32> codes) {
    return !codes.empty() && codes.size() <= maxEntryLength && std::ranges::find(codes, 0U) == codes.end();
}

/// A stable sort by a field that is less than `limit`. There are so many items that counting beats comparing.
template <u32 Item::* field>
void sortBy(u32 limit, std::vector<Item>& items, std::vector<Item>& spare) {
    std::vector<u32> places(limit);
    for (const Item& item : items)
        ++places[item.*field];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    spare.resize(items.size());
    for (const Item& item : items)
        spare[places[item.*field]++] = item;
    items.swap(spare);
}

/// Gives the vertices from `level` on their children, and keeps the items that are longer than `length`.
void growLevel(KeyTree& tree, const Keys& keys, u32 level, u32 length, std::vector<Item>& items) {
    const auto nextLevel = static_cast<u32>(tree.vertices.size());
    tree.vertices.resize(nextLevel + items.size());
    u32 child = nextLevel - 1;
    std::size_t kept = 0;
    Item last{};
    for (const Item item : items) {
        const bool isNew = ((item.vertex ^ last.vertex) | (item.code ^ last.code)) != 0;
        child += isNew;
        tree.vertices[child].code = item.code;
        KeyTree::Vertex& parent = tree.vertices[level + item.vertex];
        parent.childCount += isNew;
        parent.firstChild = child + 1 - parent.childCount;
        tree.vertexOfKey[item.key] = child;

        const auto codes = keys[item.key];
        const bool goesOn = length < codes.size();
        items[kept] = {item.key, child - nextLevel, codes[length & maskOf(goesOn)]};
        kept += goesOn;
        last = item;
    }
    tree.vertices.resize(child + 1);
    items.resize(kept);
}

} // namespace

KeyTree growKeyTree(const Keys& keys, u32 codeCount) {
    KeyTree tree{.vertices = {{}}, .vertexOfKey = std::vector<u32>(keys.size())};
    tree.vertices.reserve(keys.codes.size() + 1);
    std::vector<Item> items;
    items.reserve(keys.size());
    for (u32 key = 0; key < keys.size(); ++key)
        if (canMatch(keys[key]))
            items.push_back({key, 0, keys[key][0]});

    std::vector<Item> spare;
    for (u32 length = 1, level = 0; !items.empty(); ++length) {
        const auto nextLevel = static_cast<u32>(tree.vertices.size());
        sortBy<&Item::code>(codeCount + 1, items, spare);
        if (level != 0)
            sortBy<&Item::vertex>(nextLevel - level, items, spare);
        growLevel(tree, keys, level, length, items);
        level = nextLevel;
    }
    return tree;
}

} // namespace hansift
