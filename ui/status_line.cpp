#include "ui/status_line.h"

#include "ui/theme/widgets.h"
#include "ui/wording.h"

#include <QProgressBar>

namespace hansift {
namespace {

constexpr int progressSteps = 1000;

} // namespace

StatusLine::StatusLine(Session& session)
    : m_session(session), m_summary(new ElidedLabel({}, "", Qt::ElideRight)), m_timing(label({}, "muted")),
      m_progress(new QProgressBar), m_cancel(button(tr("Cancel"), "link")) {
    setSizeGripEnabled(false);
    m_summary->setAccessibleName(tr("Summary"));
    m_summary->setMinimumHeight(m_cancel->sizeHint().height());
    m_timing->setAccessibleName(tr("Timing"));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(220);
    addWidget(frame("", row({m_summary, Stretch{}, m_timing, m_progress, m_cancel}, 10, {10, 0, 10, 0})), 1);
    connect(m_cancel, &QPushButton::clicked, &session, &Session::cancel);
    connect(&session, &Session::stateChanged, this, &StatusLine::refresh);
    connect(&session, &Session::progressed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::refresh() {
    m_summary->setText(summary());
    m_progress->setVisible(m_session.isBusy());
    m_cancel->setVisible(m_session.isBusy());
    const auto [done, total] = m_session.progress();
    const u64 whole = total.value_or(0);
    m_progress->setRange(0, whole == 0 ? 0 : progressSteps);
    m_progress->setValue(whole == 0 ? 0 : static_cast<int>(std::min(done, whole) * progressSteps / whole));

    QString timing;
    if (m_session.state() == Session::State::Done) {
        const JobOutcome& report = m_session.results()->report();
        timing = tr("%1 in %2 on the %3")
                     .arg(Wording::bytes(static_cast<double>(report.bytes)), Wording::time(report.times.wall),
                          Wording::backendOf(report));
    } else if (m_session.isBusy() && whole != 0) {
        timing =
            tr("%1 of %2").arg(Wording::bytes(static_cast<double>(done)), Wording::bytes(static_cast<double>(whole)));
    }
    m_timing->setText(timing);
}

QString StatusLine::summary() const {
    switch (m_session.state()) {
    case Session::State::Idle:
        return m_session.project().isEmpty() ? tr("Drop or paste files and text anywhere.") : tr("Now add a text.");
    case Session::State::Loading:
        return tr("Reading the lists…");
    case Session::State::Matching:
        return tr("Matching…");
    case Session::State::Cancelled:
        return tr("Cancelled");
    case Session::State::Failed:
        return tr("Nothing could be matched.");
    case Session::State::Done:
        break;
    }
    const Findings& results = *m_session.results();
    QStringList parts{Wording::matches(results.report().matches), Wording::entries(results.found().size())};
    if (results.texts().size() > 1)
        parts << tr("%1 files").arg(Wording::number(results.texts().size()));
    if (results.job().lexicon->hasKnownLists())
        parts << Wording::known(results.coverage().percent());
    return parts.join("  ·  ");
}

} // namespace hansift
