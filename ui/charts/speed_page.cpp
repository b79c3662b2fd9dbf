#include "ui/charts/speed_page.h"

#include "app/engine/gpu_advice.h"
#include "ui/theme/widgets.h"
#include "ui/wording.h"

namespace hansift {
namespace {

constexpr std::array comparedBackends{Backend::Cpu, Backend::X64, Backend::Win32};

} // namespace

SpeedPage::SpeedPage(Session& session, Exporter& exporter)
    : m_session(session), m_stages(new Chart(tr("Time by stage"), exporter)),
      m_comparison(new Chart(tr("Speed by size of input"), exporter)), m_compare(button({}, "primary")) {
    m_comparison->layout()->addWidget(frame("", row({m_compare, Stretch{}})));
    auto* charts = row({}, 14, {16, 16, 16, 16});
    charts->addWidget(m_stages, 1);
    charts->addWidget(m_comparison, 1);
    setLayout(charts);
    connect(&session, &Session::resultsChanged, this, &SpeedPage::showStages);
    connect(&session, &Session::blocksChanged, this, [this] { setComparing(false); });
    connect(m_compare, &QPushButton::clicked, this, &SpeedPage::compare);
    setComparing(false);
}

void SpeedPage::showStages() {
    if (!isVisible())
        return;
    if (!m_session.results()) {
        m_stages->showMessage(tr("This appears once a text has been matched."));
        return;
    }
    const JobOutcome& report = m_session.results()->report();
    const StageTimes& times = report.times;
    std::vector<Chart::Bar> bars;
    const auto add = [&bars](const QString& name, Duration time, int hue) {
        bars.push_back({name, toMilliseconds(time), time == Duration() ? "–" : Wording::time(time), hue});
    };
    const int backendHue = report.backend == Backend::Cpu ? 0 : 1;
    add(tr("Start"), times.start, backendHue);
    add(tr("Read"), times.read, 0);
    add(tr("Decode"), times.decode, 0);
    add(tr("Copy in"), times.copyIn, backendHue);
    add(tr("Match"), times.match, backendHue);
    add(tr("Copy out"), times.copyOut, backendHue);
    add(tr("Tally"), times.report, 0);
    add(tr("On the clock"), times.wall, hueCount - 1);
    const QString caption = tr("%1 on the %2, at %3. Stages overlap, and each is summed over up to %4 threads, so they "
                               "don't add up to the time on the clock.")
                                .arg(Wording::bytes(static_cast<double>(report.bytes)), Wording::backendOf(report),
                                     Wording::speed(report.bytesPerSecond()), QString::number(report.threads));
    m_stages->showBars(bars, backendHue == 0 ? caption : caption + u' ' + tr("Orange is the GPU's part."));
}

void SpeedPage::setComparing(bool isComparing) {
    m_comparing.abandon();
    m_isComparing = isComparing;
    m_compare->setText(isComparing ? tr("Stop") : tr("Compare backends"));
    m_compare->setEnabled(m_session.blockIndex() != nullptr);
    m_comparison->showMessage(isComparing ? tr("Measuring…")
                                          : tr("Count your own text on the CPU and on each GPU backend, to see whether "
                                               "they agree and from what size a GPU pays."));
}

void SpeedPage::compare() {
    setComparing(!m_isComparing);
    if (!m_isComparing)
        return;
    m_comparing.start(
        [this, blockIndex = m_session.blockIndex()](const BackgroundRunner::Task& task) {
            task.post([this, measurements = compareBackendsBySize(m_session.engine(), blockIndex->job(),
                                                                  {task.stop()})] { showComparison(measurements); });
        },
        [this](const Failure& failure) {
            setComparing(false);
            m_comparison->showMessage(failure.message());
        });
}

void SpeedPage::showComparison(const std::vector<Measurement>& measurements) {
    setComparing(false);
    std::vector<Chart::Curve> curves;
    QStringList verdicts;
    for (int hue = 0; const Backend backend : comparedBackends) {
        Chart::Curve curve{.name = backendTitle(backend), .hue = hue++};
        for (const Measurement& each : measurements) {
            if (each.backend == backend && !each.failure && each.report.bytes != 0) {
                curve.x << static_cast<double>(each.report.bytes);
                curve.y << each.report.bytesPerSecond();
            }
        }
        if (!curve.x.empty())
            curves.push_back(curve);
        if (backend != Backend::Cpu)
            verdicts << verdictOn(backend, measurements);
    }
    if (curves.empty())
        m_comparison->showMessage(tr("There is no text to measure."));
    else
        m_comparison->showCurves(curves, {tr("Input, repeated if it is short"), Wording::bytes, true},
                                 {{}, Wording::speed, true}, verdicts.join(u'\n'));
}

QString SpeedPage::verdictOn(Backend backend, const std::vector<Measurement>& measurements) {
    const QString title = backendTitle(backend);
    std::optional<u64> paysFrom;
    double cpuSpeed = 0; // At each size, the CPU comes first.
    for (const Measurement& each : measurements) {
        if (each.backend == Backend::Cpu)
            cpuSpeed = each.report.bytesPerSecond();
        if (each.backend != backend)
            continue;
        if (each.failure)
            return each.failure->message();
        if (!each.agrees)
            return tr("%1 DIFFERS from the CPU in its counts. Don't rely on it.").arg(title);
        if (each.report.bytesPerSecond() <= cpuSpeed)
            paysFrom.reset();
        else if (!paysFrom)
            paysFrom = each.report.bytes;
    }
    return paysFrom ? tr("%1 agrees with the CPU on every count, and once started is faster from %2.")
                          .arg(title, Wording::bytes(static_cast<double>(*paysFrom)))
                    : tr("%1 agrees with the CPU on every count, but is no faster at these sizes.").arg(title);
}

} // namespace hansift
