#include "core/batch/batch.h"

#include <algorithm>
#include <numeric>

namespace hansift {

const u32* Batch::positions() {
    static constexpr auto numbers = [] {
        Column<> column{};
        std::iota(column.begin(), column.end(), 0);
        return column;
    }();
    return numbers.data();
}

Batch::Batch(const Trie& trie) : m_text(trie, symbols()) {
    std::fill_n(m_symbols.begin(), lookBehind, trie.symbolOf('\n'));
}

void Batch::load(std::string_view utf8, Mode mode) {
    m_bytes = static_cast<u32>(utf8.size());
    std::fill_n(std::ranges::copy(utf8, m_utf8.begin()).out, vectorLoops::overrun, 0x80);
    m_size = vectorLoops::decode(m_text.trie(), m_utf8.data(), m_bytes, symbols());
    std::fill_n(symbols() + m_size, 2, m_text.trie().symbolOf('\n'));

    u32* const walks = m_walks.data();
    u32* const slots = m_slots.data();
    vectorLoops::prepare(m_text.trie(), mode, symbols(), m_size + 1, m_steps.data(), slots);
    const u32 count = vectorLoops::filter(slots, vectorLoops::noStart, m_size, {{positions(), walks}, {slots, slots}});
    for (u32 index = 0; index < count; ++index)
        walks[index] |= index << 16;
    m_walkCount = count;
}

const u32* Batch::locate() {
    vectorLoops::locate(m_utf8.data(), m_bytes, m_offsets.data());
    m_offsets[m_size] = m_bytes;
    return m_offsets.data();
}

} // namespace hansift
