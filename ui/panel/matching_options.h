#pragma once

#include "app/viewer/session.h"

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
    using IsOn = std::function<bool(const Request&)>;
    using Turn = std::function<void(Request&, bool)>;

    QLayout* makeSwitch(const QString& title, const QString& example, const IsOn& isOn, const Turn& turn);
    QLayout* makeSwitch(const QString& title, const QString& example, bool MatchRules::* rule);
    QLayout* makeSwitch(const QString& title, const QString& example, Ignore level);
    void showHitsInWords();
    void showMode();

    Session& m_session;
    QComboBox* m_mode;
    QLabel* m_explanation;
    QComboBox* m_joining;
    QLabel* m_hitsInWords;
};

} // namespace hansift
