#pragma once

#include "app/reports/frame/report.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

namespace hansift::test {

/// What the report of this name writes into a file.
inline QByteArray reportOn(const Job& job, const QString& name, OutputFormat format = OutputFormat::Tsv,
                           const ReportOptions& options = {}) {
    const ScratchFolder folder;
    Engine engine(programFolder());
    Destination destination(folder.path("report"), {});
    std::ranges::find(allReports(), name, &Report::name)->write({engine, job, options, format, destination});
    destination.commit();
    return folder.read("report");
}

} // namespace hansift::test
