// The commands that examine the backends.

#include "app/cli/commands.h"
#include "app/engine/diagnostics/benchmark.h"
#include "app/engine/diagnostics/doctor.h"

namespace hansift {
namespace {

Cell toOneDecimal(double value) {
    return std::round(value * 10) / 10;
}

Cell milliseconds(Duration time) {
    return toOneDecimal(toMilliseconds(time));
}

ExitStatus doctor(Invocation& invocation) {
    const OutputFormat format = invocation.format();
    Destination& destination = invocation.destination();
    const std::vector<DeviceReport> reports = Doctor::examine(invocation.engine());
    if (format == OutputFormat::Table) {
        destination.write(Doctor::toText(reports).toStdString());
    } else {
        const auto writer = makeTableWriter(
            format, {"backend", "available", "device", "reason", "advice", "index", "details"}, destination);
        for (const DeviceReport& report : reports)
            writer->add({backendName(report.backend).toStdString(), report.isAvailable(), report.device.toStdString(),
                         report.reason.toStdString(), report.advice.toStdString(), u64{report.index},
                         Doctor::details(report).join("; ").toStdString()});
        writer->finish();
    }
    destination.commit();
    invocation.engine().builtin().get(); // It throws if the dictionary is damaged.
    return ExitStatus::Done;
}

ExitStatus bench(Invocation& invocation) {
    const Job& job = invocation.loadJob(Output::Totals);
    const bool isOneNamed = job.backend != Backend::Auto;
    const auto backends =
        isOneNamed ? std::vector{job.backend} : std::vector{Backend::Cpu, Backend::X64, Backend::Win32};
    const auto writer = makeTableWriter(invocation.format(),
                                        {"backend", "device", "bytes", "matches", "read_ms", "decode_ms", "copy_in_ms",
                                         "match_ms", "copy_out_ms", "wall_ms", "mb_per_s", "on_device_mb_per_s"},
                                        invocation.destination());
    JobOutcome last;
    bool allAgree = true;
    for (const auto& [backend, report, agrees, failure] : compareBackends(invocation.engine(), job, backends)) {
        if (failure && isOneNamed)
            throw Failure(*failure);
        if (failure) {
            invocation.console().tell(failure->message());
            continue;
        }
        if (!agrees)
            invocation.console().tell(backendName(backend) + " counts differently from the CPU.",
                                      "Run \"hansift doctor\".");
        const StageTimes& times = report.times;
        writer->add(
            {backendName(backend).toStdString(), report.device.toStdString(), report.bytes, report.matches,
             milliseconds(times.read), milliseconds(times.decode), milliseconds(times.copyIn),
             milliseconds(times.match), milliseconds(times.copyOut), milliseconds(times.wall - times.start),
             toOneDecimal(report.bytesPerSecond() / 1e6),
             backend == Backend::Cpu ? Cell() : toOneDecimal(residentSpeed(invocation.engine(), job, backend) / 1e6)});
        allAgree = allAgree && agrees;
        last = report;
    }
    writer->finish();
    const ExitStatus status = invocation.finish(last);
    return allAgree ? status : ExitStatus::Error;
}

} // namespace

Command doctorCommand() {
    return {"doctor", "Whether each backend and the built-in dictionary work, and if not, what to do.", "", {}, doctor};
}

Command benchCommand() {
    return {"bench", "The speed of each backend on these lists and texts, by stage.", "TEXT...", jobOptions({}), bench};
}

} // namespace hansift
