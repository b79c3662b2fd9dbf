#pragma once

#include "app/job/engine.h"
#include "app/report/table_writer.h"

namespace hansift {

/// What can be exported besides the window's tables. These stream, so they may be of any size.
enum class Export { Matches, CountsByFile, FileByEntry, FileByCategory, HtmlReport, SplitText };

/// Runs the job again to write it. `format` matters only for tables.
JobReport writeExport(Export what, Engine& engine, const Job& job, Format format, Destination& destination,
                      const JobControl& control = {});

} // namespace hansift
