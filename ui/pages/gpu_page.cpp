#include "ui/pages/gpu_page.h"

#include "app/engine/gpu_advice.h"
#include "ui/theme/widgets.h"
#include "ui/wording.h"

#include <QApplication>
#include <QClipboard>

namespace hansift {

GpuPage::GpuPage(Session& session, RunNotices& remedies)
    : m_session(session), m_remedies(remedies), m_again(button(tr("Check again"))),
      m_copy(button(tr("Copy the report"))), m_cards(column({}, 10)) {
    QBoxLayout* heading =
        column({label(tr("What this computer can run"), "title"),
                paragraph(tr("All backends give the same results. A GPU only makes large texts faster."), "muted")},
               2);
    QBoxLayout* top = row({heading, m_again, m_copy}, 8);
    top->setStretch(0, 1);
    setLayout(column({scrolling(column({top, m_cards, Stretch{}}, 14, {18, 16, 18, 16}))}));
    connect(m_again, &QPushButton::clicked, this, &GpuPage::examine);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(Doctor::toText(m_reports)); });
}

void GpuPage::showEvent(QShowEvent*) {
    if (m_cards->isEmpty())
        examine();
}

void GpuPage::examine() {
    clear(m_cards);
    m_cards->addWidget(label(tr("Checking…"), "muted"));
    m_again->setEnabled(false);
    m_copy->setEnabled(false);
    m_examining.start(
        [this](const BackgroundRunner::Task& task) {
            task.post([this, reports = Doctor::examine(m_session.engine())] {
                m_reports = reports;
                showReports();
            });
        },
        [this](const Failure& failure) {
            clear(m_cards);
            m_cards->addWidget(paragraph(failure.message(), "bad"));
            m_again->setEnabled(true);
        });
}

void GpuPage::showReports() {
    clear(m_cards);
    for (const DeviceReport& report : m_reports)
        m_cards->addWidget(makeCard(report));
    m_again->setEnabled(true);
    m_copy->setEnabled(true);
    emit examined(m_reports);
}

QWidget* GpuPage::makeCard(const DeviceReport& report) {
    QBoxLayout* heading = row({label(backendTitle(report.backend), "title"), label(report.device, "muted"), Stretch{},
                               report.isAvailable() ? label(tr("Works"), "good") : label(tr("Unavailable"), "warning")},
                              12);
    QBoxLayout* content = column({heading}, 6, {18, 12, 18, 14});
    if (!report.facts.empty())
        content->addLayout(makeFindings(report));
    if (!report.isAvailable()) {
        content->addWidget(paragraph(report.reason));
        content->addWidget(paragraph(report.advice, "muted"));
    }
    std::vector<Notice::Action> actions =
        m_remedies.actionsFor(report.remedy == Remedy::Retry ? Remedy::None : report.remedy);
    if (report.isAvailable() && report.backend != Backend::Cpu)
        actions.push_back({tr("Use this one"), [this, backend = report.backend, device = report.index] {
                               m_session.edit([&](Project& project) {
                                   project.options.backend = backend;
                                   project.options.device = device;
                               });
                           }});
    for (const Notice::Action& action : actions) {
        QPushButton* perform = button(action.title);
        connect(perform, &QPushButton::clicked, this, action.perform);
        content->addWidget(perform, 0, Qt::AlignLeft);
    }
    return frame("card", content);
}

QLayout* GpuPage::makeFindings(const DeviceReport& report) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    for (int line = 0; const auto& [name, value] : report.facts) {
        grid->addWidget(label(name, "muted"), line, 0);
        grid->addWidget(label(value), line++, 1);
    }
    for (int line = 0; const auto& [name, passed, time] : report.checks) {
        grid->addWidget(label(name, "muted"), line, 2);
        grid->addWidget(passed ? label(tr("Passed in %1").arg(Wording::time(time))) : label(tr("Failed"), "bad"),
                        line++, 3);
    }
    return grid;
}

} // namespace hansift
