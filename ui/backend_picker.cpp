#include "ui/backend_picker.h"

#include "app/engine/gpu_advice.h"
#include "ui/theme/widgets.h"

namespace hansift {

BackendPicker::BackendPicker(Session& session) : m_session(session), m_devices(comboBox(tr("Which GPU"))) {
    QBoxLayout* segments = row({}, 2, {2, 2, 2, 2});
    for (const auto& [backend, tip] :
         {std::pair(Backend::Auto, tr("Whichever will finish first. A GPU pays only on large texts.")),
          std::pair(Backend::Cpu, tr("All cores of the processor.")),
          std::pair(Backend::X64, tr("An NVIDIA card, through 64-bit CUDA.")),
          std::pair(Backend::Win32, tr("An NVIDIA card, through 32-bit CUDA on Windows."))}) {
        auto* segment = new QToolButton;
        segment->setText(backend == Backend::Auto ? tr("Automatic") : backendTitle(backend));
        segment->setToolTip(tip);
        segment->setCheckable(true);
        setKind(segment, "segment");
        m_backends.addButton(segment, static_cast<int>(backend));
        segments->addWidget(segment);
    }
    setAccessibleName(tr("Backend"));
    setLayout(row({label(tr("Run on"), "muted"), frame("card", segments), m_devices}, 8));
    m_devices->hide();

    connect(&m_backends, &QButtonGroup::idToggled, this, [this](int id, bool isChosen) {
        if (const auto backend = static_cast<Backend>(id); isChosen && backend != m_session.project().options.backend)
            m_session.edit([backend](Project& project) { project.options.backend = backend; });
    });
    connect(m_devices, &QComboBox::activated, this,
            [this](int device) { m_session.edit([device](Project& project) { project.options.device = device; }); });
    connect(&session, &Session::projectChanged, this, &BackendPicker::showProject);
    showProject();
}

void BackendPicker::setDevices(const std::vector<DeviceReport>& reports) {
    m_devices->clear();
    for (const DeviceReport& report : reports)
        if (report.backend == Backend::X64)
            m_devices->addItem(QString("%1: %2").arg(report.index).arg(report.device));
    m_devices->setVisible(m_devices->count() > 1 || m_session.project().options.device != 0);
    showProject();
}

void BackendPicker::showProject() {
    const Request& options = m_session.project().options;
    m_backends.button(static_cast<int>(options.backend))->setChecked(true);
    m_devices->setCurrentIndex(static_cast<int>(options.device));
    m_devices->setEnabled(options.backend != Backend::Cpu);
}

} // namespace hansift
