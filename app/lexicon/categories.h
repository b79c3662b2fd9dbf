#pragma once

#include "app/lexicon/lexicon.h"

namespace hansift {

/// The place of a category in Categories::names().
enum class CategoryId : u32 {};

/// The categories of a lexicon, in dictionary order, and those of each entry.
class Categories {
public:
    explicit Categories(const Lexicon& lexicon);

    /// They last as long as the lexicon.
    const std::vector<std::string_view>& names() const { return m_names; }
    /// Each once.
    std::span<const CategoryId> of(EntryId entry) const {
        return {m_ids.data() + m_firstId[indexOf(entry)], m_ids.data() + m_firstId[indexOf(entry) + 1]};
    }

private:
    std::vector<std::string_view> m_names;
    std::vector<u32> m_firstId{0};
    std::vector<CategoryId> m_ids;
};

} // namespace hansift
