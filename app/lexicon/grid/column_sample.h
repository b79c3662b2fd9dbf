#pragma once

#include "app/base/strings.h"
#include "app/lexicon/grid/grid.h"

#include <unordered_set>

namespace hansift::formats {

/// Rows from all over a table, so that a long one costs no more to judge than a short one.
inline std::vector<GridRow> sampleOf(GridRows rows) {
    constexpr std::size_t sampleSize = 500;
    std::vector<GridRow> sample;
    for (std::size_t i = 0; i < rows.size(); i += rows.size() / sampleSize + 1)
        sample.push_back(rows[i]);
    return sample;
}

inline std::size_t widthOf(GridRows rows) {
    return rows.empty() ? 0 : std::ranges::max(rows, {}, &GridRow::width).width;
}

/// The filled cells of one column in some rows.
class ColumnSample {
public:
    ColumnSample(GridRows rows, std::size_t column) {
        for (const GridRow& row : rows)
            if (!row[column].empty())
                m_cells.push_back(row[column]);
    }

    const std::vector<std::string_view>& cells() const { return m_cells; }
    std::size_t size() const { return m_cells.size(); }
    std::size_t distinct() const { return std::unordered_set(m_cells.begin(), m_cells.end()).size(); }

    template <class Predicate>
    double share(const Predicate& fits) const {
        return static_cast<double>(std::ranges::count_if(m_cells, fits)) / std::max(1.0, static_cast<double>(size()));
    }
    template <class Predicate>
    bool most(const Predicate& fit) const {
        return share(fit) > 0.6;
    }
    template <class Predicate>
    bool all(const Predicate& fit) const {
        return size() > 0 && std::ranges::all_of(m_cells, fit);
    }

    bool repeats() const { return distinct() * 3 <= size() * 2; }
    bool areShort() const {
        return most([](std::string_view cell) { return strings::countCodePoints(cell) <= 12; });
    }

private:
    std::vector<std::string_view> m_cells;
};

} // namespace hansift::formats
