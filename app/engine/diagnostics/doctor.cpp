#include "app/engine/diagnostics/doctor.h"

#include "app/engine/gpu_advice.h"
#include "gpu/client/diagnosis.h"

#include <QLocale>
#include <QSysInfo>
#include <QThread>

namespace hansift {
namespace {

using Link = gpu::Diagnosis::Link;

/// A check's name, and what is broken if it is the first to fail.
std::pair<QString, QString> describe(Link link) {
    switch (link) {
    case Link::Copy:
        return {Doctor::tr("Copy there and back"),
                Doctor::tr("The broken link is copying between the computer and the GPU.")};
    case Link::Sum:
        return {Doctor::tr("Vector sum"), Doctor::tr("Copies work; the broken link is running a kernel.")};
    case Link::HandOver:
        return {Doctor::tr("Hand-over between buffers"),
                Doctor::tr("Kernels run; the broken link is atomic operations between their threads.")};
    case Link::KnownMatch:
        break;
    }
    return {Doctor::tr("Known match"), Doctor::tr("Simple kernels work; the broken link is the matcher itself.")};
}

std::vector<DeviceReport::Fact> factsOf(const gpu::OpenDevice::Answer& device, const gpu::Diagnosis& diagnosis) {
    const auto gigabytes = [](u64 bytes) { return QString::number(static_cast<double>(bytes) / 1e9, 'f', 1); };
    std::vector<DeviceReport::Fact> facts{
        {Doctor::tr("Driver"),
         QString("CUDA %1.%2").arg(device.driverVersion / 1000).arg(device.driverVersion % 1000 / 10)},
        {Doctor::tr("Memory"), gigabytes(device.memoryBytes) + " GB"},
        {Doctor::tr("Compute capability"), QString("%1.%2").arg(device.major).arg(device.minor)},
        {Doctor::tr("Pointer width"), Doctor::tr("%1 bits").arg(device.pointerBits)},
        {Doctor::tr("Watchdog"), device.hasWatchdog ? Doctor::tr("applies") : Doctor::tr("none")},
        {Doctor::tr("Device code"),
         device.usesPtx ? Doctor::tr("PTX, compiled by the driver") : Doctor::tr("machine code")}};
    if (diagnosis.bytesPerSecondIn != 0)
        facts.push_back({Doctor::tr("Copy bandwidth"),
                         Doctor::tr("%1 GB/s in, %2 GB/s out")
                             .arg(gigabytes(diagnosis.bytesPerSecondIn), gigabytes(diagnosis.bytesPerSecondOut))});
    return facts;
}

DeviceReport reportOf(Backend backend, u32 index, const gpu::Diagnosis& diagnosis) {
    DeviceReport report{backend, index};
    if (diagnosis.device) {
        report.device = QString::fromUtf8(diagnosis.device->name.view());
        report.facts = factsOf(*diagnosis.device, diagnosis);
    }
    for (const auto& [link, time, passed] : diagnosis.results)
        report.checks.push_back({describe(link).first, passed, time});
    if (diagnosis.fault) {
        const GpuFailure failure(*diagnosis.fault, backend);
        report.reason = failure.message();
        if (!diagnosis.results.empty())
            report.reason += ' ' + describe(diagnosis.results.back().link).second;
        report.advice = failure.advice();
        report.remedy = failure.remedy();
    }
    return report;
}

} // namespace

std::vector<DeviceReport> Doctor::examine(Engine& engine) {
    std::vector<DeviceReport> reports{
        {.backend = Backend::Cpu, .device = tr("%1 threads").arg(QThread::idealThreadCount())}};
    for (const Backend backend : {Backend::X64, Backend::Win32}) {
        for (u32 index = 0, count = 1; index < count; ++index) {
            const gpu::Diagnosis diagnosis = gpu::diagnose(engine.client(backend, index));
            count = std::max(count, diagnosis.deviceCount);
            reports.push_back(reportOf(backend, index, diagnosis));
        }
    }
    return reports;
}

QStringList Doctor::details(const DeviceReport& report) {
    QStringList lines;
    for (const auto& [name, value] : report.facts)
        lines << name + ": " + value;
    for (const auto& [name, passed, time] : report.checks)
        lines << name + ": " + (passed ? tr("passed in %1 ms").arg(toMilliseconds(time), 0, 'f', 2) : tr("FAILED"));
    return lines;
}

QString Doctor::toText(std::span<const DeviceReport> reports) {
    QString text =
        QString("HanSift %1, %2\n").arg(QCoreApplication::applicationVersion(), QSysInfo::prettyProductName());
    for (const DeviceReport& report : reports) {
        text += '\n' + backendTitle(report.backend);
        if (!report.device.isEmpty())
            text += report.backend == Backend::Cpu ? ", " + report.device
                                                   : tr(", device %1, %2").arg(report.index).arg(report.device);
        text += ": " + (report.isAvailable() ? tr("works") : tr("unavailable")) + '\n';
        for (const QString& detail : details(report))
            text += "  " + detail + '\n';
        if (!report.isAvailable())
            text += QString("  %1\n  %2\n").arg(report.reason, report.advice);
    }
    return text;
}

} // namespace hansift
