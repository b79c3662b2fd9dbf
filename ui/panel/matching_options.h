#pragma once

#include "app/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace hansift {

/// The mode, and what counts as equal, each in plain words and with an example.
class MatchingOptions : public QWidget {
    Q_OBJECT

public:
    explicit MatchingOptions(Session& session);

private:
    using Flag = bool& (*)(Request&);

    QLayout* makeSwitch(const QString& title, const QString& example, Flag flag);
    void showMode();

    Session& m_session;
    QComboBox* m_mode;
    QLabel* m_explanation;
};

} // namespace hansift
