#include "core/packing.h"

#include <algorithm>
#include <array>
#include <bit>

namespace hansift {
namespace {

/// A growing set of bits that can be read 64 at a time from any place.
class Bits {
public:
    void reserve(std::size_t bits) {
        if (bits / 64 + 2 > m_words.size())
            m_words.resize(2 * (bits / 64 + 2));
    }
    void set(u32 bit) { m_words[bit / 64] |= u64{1} << (bit % 64); }
    u64 from(u32 bit) const {
        return m_words[bit / 64] >> (bit % 64) | (m_words[bit / 64 + 1] << 1) << (63 - bit % 64);
    }

private:
    std::vector<u64> m_words;
};

class Packer {
public:
    explicit Packer(u32 codeCount) : m_codeCount(codeCount) {
        makeRoom(0);
        m_bases.set(0);
        for (u32 slot = 0; slot <= codeCount; ++slot)
            m_slots.set(slot);
    }

    /// Smaller families fit the gaps that larger ones had to pass.
    void rewind() { m_cursor = m_codeCount; }

    /// Takes the first base that fits, trying 64 at once. The search goes on from where the last one ended, which
    /// wastes some slots but keeps the whole linear.
    u32 place(std::span<const KeyTree::Vertex> children) {
        const u32 firstCode = children.front().code;
        for (u32 base = m_cursor - firstCode;; base += 64) {
            makeRoom(base);
            u64 taken = m_bases.from(base);
            for (auto child = children.begin(); child != children.end() && ~taken != 0; ++child)
                taken |= m_slots.from(base + child->code);
            if (~taken == 0)
                continue;
            m_cursor = base + firstCode;
            base += std::countr_one(taken);
            m_bases.set(base);
            for (const auto& child : children)
                m_slots.set(base + child.code);
            return base;
        }
    }

private:
    void makeRoom(u32 base) {
        m_bases.reserve(std::size_t{base} + 64);
        m_slots.reserve(std::size_t{base} + 64 + m_codeCount);
    }

    u32 m_codeCount;
    u32 m_cursor = 0;
    Bits m_bases;
    Bits m_slots;
};

} // namespace

std::vector<u32> chooseBases(const KeyTree& tree, u32 codeCount) {
    std::array<std::vector<u32>, 32> parentsByFamilySize;
    for (u32 vertex = 1; vertex < tree.vertices.size(); ++vertex)
        if (const u32 children = tree.vertices[vertex].childCount; children != 0)
            parentsByFamilySize[std::countl_zero(children)].push_back(vertex);

    std::vector<u32> bases(tree.vertices.size());
    Packer packer(codeCount);
    for (const auto& parents : parentsByFamilySize) {
        packer.rewind();
        for (const u32 parent : parents)
            bases[parent] = packer.place(tree.children(tree.vertices[parent]));
    }
    return bases;
}

} // namespace hansift
