#include "core/table.h"

#include "core/host_text.h"
#include "core/walker.h"

#include <stdexcept>

namespace hansift {

Table::Table(FlatArray<std::byte> image) : m_image(std::move(image)) {
    const auto* header = reinterpret_cast<const TableHeader*>(m_image.data());
    if (m_image.size() < sizeof(TableHeader) || header->imageBytes() != m_image.size())
        throw std::invalid_argument("The table is damaged.");
    m_trie = header->trieAt(header);
    m_entryCount = header->entryCount;
}

EntryId Table::find(std::string_view spelling) const {
    return lookUp(HostText(m_trie, spelling), 0, static_cast<u32>(spelling.size()));
}

} // namespace hansift
