#pragma once

#include "ui/reader/highlighter.h"

#include <QWidget>

namespace hansift {

/// One line that says what the reader's colours and shapes stand for, as far as it has room.
class Legend : public QWidget {
public:
    Legend();

    void setMeanings(std::vector<Highlighter::Meaning> meanings);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    std::vector<Highlighter::Meaning> m_meanings;
};

} // namespace hansift
