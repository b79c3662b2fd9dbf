#pragma once

#include "ui/reader/typesetter.h"

#include <deque>

namespace hansift {

/// The rows on the screen and a few on either side. Scrolling sets more as they come into sight.
class RowWindow {
public:
    /// `text` and `typesetter` must outlive this.
    RowWindow(MatchedText& text, Typesetter& typesetter, Typesetter::MarkUp markUp, QSizeF size, u64 top);

    /// The last may be partly hidden.
    std::size_t count() const { return std::min(m_rows.size() - m_top, m_fitting + 1); }
    const TextRow& operator[](std::size_t row) const { return m_rows[m_top + row]; }
    std::size_t fitting() const { return m_fitting; }
    /// Of the rows that are wholly in sight.
    Range visible() const;

    void scrollBy(std::ptrdiff_t rows);
    /// Puts the row that holds `offset` on top, or as high as the end of the text allows.
    void scrollTo(u64 offset);

private:
    bool append();
    bool prepend();
    void settle();

    MatchedText& m_text;
    Typesetter& m_typesetter;
    Typesetter::MarkUp m_markUp;
    qreal m_width;
    std::size_t m_fitting;
    std::deque<TextRow> m_rows;
    std::size_t m_top = 0;
    u64 m_end = 0; ///< Of the last row.
};

} // namespace hansift
