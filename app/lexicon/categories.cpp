#include "app/lexicon/categories.h"

#include <algorithm>
#include <unordered_map>

namespace hansift {

Categories::Categories(const Lexicon& lexicon) {
    std::unordered_map<std::string_view, CategoryId> ids;
    for (u32 entry = 0; entry < lexicon.entryCount(); ++entry) {
        for (const EntryIndex::RowId row : lexicon.rowsOf(EntryId{entry})) {
            const auto [found, isNew] =
                ids.try_emplace(lexicon.row(row).category, CategoryId{static_cast<u32>(ids.size())});
            if (isNew)
                m_names.push_back(found->first);
            if (std::find(m_ids.begin() + m_firstId.back(), m_ids.end(), found->second) == m_ids.end())
                m_ids.push_back(found->second);
        }
        m_firstId.push_back(static_cast<u32>(m_ids.size()));
    }
}

} // namespace hansift
