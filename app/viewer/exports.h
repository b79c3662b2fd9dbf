#pragma once

#include "app/engine/engine.h"
#include "app/language/pronouncer.h"
#include "app/output/table_writer.h"

namespace hansift {

/// What can be exported besides the window's tables. These stream, so they may be of any size.
enum class Export { Matches, CountsByFile, FileByEntry, FileByCategory, HtmlReport, Ruby, RubyOnUnknown, SplitText };

struct ExportRequest {
    Export what;
    OutputFormat format; ///< Of a table.
    PinyinOptions pinyin;
};

/// Runs the job again to write it.
JobReport writeExport(const ExportRequest& request, Engine& engine, const Job& job, Destination& destination,
                      const JobControl& control = {});

} // namespace hansift
