#include "ui/reader/row_window.h"

namespace hansift {

RowWindow::RowWindow(MatchedText& text, Typesetter& typesetter, Typesetter::MarkUp markUp, QSizeF size, u64 top)
    : m_text(text), m_typesetter(typesetter), m_markUp(std::move(markUp)), m_width(size.width()),
      m_fitting(std::max(1, static_cast<int>(size.height() / typesetter.rowHeight()))) {
    scrollTo(top);
}

Range RowWindow::visible() const {
    if (m_rows.empty())
        return {};
    return {m_rows[m_top].range.start, (*this)[std::min(count(), m_fitting) - 1].range.end};
}

void RowWindow::scrollBy(std::ptrdiff_t rows) {
    const auto distance = static_cast<std::size_t>(std::abs(rows));
    if (rows < 0) {
        while (m_top < distance && prepend()) {
        }
        m_top -= std::min(m_top, distance);
    } else {
        m_top += distance;
    }
    settle();
}

void RowWindow::scrollTo(u64 offset) {
    m_rows.clear();
    m_top = 0;
    if (m_text.length() == 0)
        return;
    offset = std::min(offset, m_text.length() - 1);
    m_end = nearLineStart(m_text, offset).value_or(offset);
    while (m_end <= offset && append()) {
    }
    while (m_rows[m_top].range.end <= offset)
        ++m_top;
    settle();
}

bool RowWindow::append() {
    if (m_end >= m_text.length())
        return false;
    std::ranges::move(m_typesetter.set(m_text, {m_end, m_text.length()}, m_width, m_markUp),
                      std::back_inserter(m_rows));
    m_end = m_rows.back().range.end;
    return true;
}

bool RowWindow::prepend() {
    const u64 end = m_rows.empty() ? 0 : m_rows.front().range.start;
    if (end == 0)
        return false;
    std::vector<TextRow> rows;
    for (u64 at = nearLineStart(m_text, end - 1).value_or(end - typesetterReach); at < end; at = rows.back().range.end)
        std::ranges::move(m_typesetter.set(m_text, {at, end}, m_width, m_markUp), std::back_inserter(rows));
    m_rows.insert(m_rows.begin(), std::move_iterator(rows.begin()), std::move_iterator(rows.end()));
    m_top += rows.size();
    return true;
}

/// Fills the screen, never scrolls past the end, and forgets what is far away.
void RowWindow::settle() {
    while (m_rows.size() <= m_top + m_fitting && append()) {
    }
    while (m_rows.size() < m_fitting && prepend()) {
    }
    m_top = std::min(m_top, m_rows.size() - std::min(m_rows.size(), m_fitting));

    constexpr std::size_t spareRows = 300;
    for (; m_top > spareRows; --m_top)
        m_rows.pop_front();
    if (const std::size_t kept = m_top + m_fitting + spareRows; m_rows.size() > kept) {
        m_rows.resize(kept);
        m_end = m_rows.back().range.end;
    }
}

} // namespace hansift
