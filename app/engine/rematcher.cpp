#include "app/engine/rematcher.h"

namespace hansift {

const Passage& Rematcher::match(const PlainFile& file, u64 textBytes, const Block& block) {
    const auto before = static_cast<u32>(std::min<u64>(block.offset, marginBytes));
    const u64 end = block.offset + block.bytes;
    m_bytes.resize(before + block.bytes + (std::clamp(textBytes, end, end + marginBytes) - end));
    file.read(block.offset - before, m_bytes);
    const RawBlock excerpt{m_bytes, before, {.block = block, .isLast = end >= textBytes}};
    m_normalizer.prepare({&excerpt, 1});
    m_normalizer.find(m_lane);
    return m_normalizer.passages().front();
}

} // namespace hansift
