#pragma once

#include "app/engine/diagnostics/doctor.h"
#include "ui/run_notices.h"

class QBoxLayout;
class QPushButton;

namespace hansift {

/// Each backend and device: whether it works, and if not, why and what to do.
class GpuPage : public QWidget {
    Q_OBJECT

public:
    GpuPage(Session& session, RunNotices& remedies);

signals:
    void examined(const std::vector<hansift::DeviceReport>& reports);

protected:
    void showEvent(QShowEvent*) override;

private:
    void examine();
    void showReports();
    QWidget* makeCard(const DeviceReport& report);
    static QLayout* makeFindings(const DeviceReport& report);

    Session& m_session;
    RunNotices& m_remedies;
    QPushButton* m_again;
    QPushButton* m_copy;
    QBoxLayout* m_cards;
    std::vector<DeviceReport> m_reports;
    BackgroundRunner m_examining;
};

} // namespace hansift
