#pragma once

#include "app/engine/diagnostics/benchmark.h"
#include "app/viewer/session.h"
#include "ui/charts/chart.h"

class QPushButton;

namespace hansift {

/// Where the time of the last run went, and how the backends compare on the same input.
class SpeedPage : public QWidget {
    Q_OBJECT

public:
    SpeedPage(Session& session, Exporter& exporter);

protected:
    void showEvent(QShowEvent*) override { showStages(); }

private:
    void showStages();
    void compare();
    void setComparing(bool isComparing);
    void showComparison(const std::vector<Measurement>& measurements);
    static QString verdictOn(Backend backend, const std::vector<Measurement>& measurements);

    Session& m_session;
    Chart* m_stages;
    Chart* m_comparison;
    QPushButton* m_compare;
    bool m_isComparing = false;
    BackgroundRunner m_comparing;
};

} // namespace hansift
