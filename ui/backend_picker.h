#pragma once

#include "app/engine/diagnostics/doctor.h"
#include "app/viewer/session.h"

#include <QButtonGroup>
#include <QWidget>

class QComboBox;

namespace hansift {

class BackendPicker : public QWidget {
    Q_OBJECT

public:
    explicit BackendPicker(Session& session);

    /// Offers a choice of device, if there is more than one.
    void setDevices(const std::vector<DeviceReport>& reports);

private:
    void showProject();

    Session& m_session;
    QButtonGroup m_backends;
    QComboBox* m_devices;
};

} // namespace hansift
