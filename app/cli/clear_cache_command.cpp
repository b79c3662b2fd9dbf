#include "app/cli/commands.h"
#include "app/documents/pdf_cache.h"

namespace hansift {
namespace {

ExitStatus clearCache(Invocation& invocation) {
    const auto writer = makeTableWriter(invocation.format(), {"freed_bytes"}, invocation.destination());
    writer->add({clearPdfCache()});
    writer->finish();
    invocation.destination().commit();
    return ExitStatus::Done;
}

} // namespace

Command clearCacheCommand() {
    return {
        "clear-cache", "Removes the text that was extracted from PDFs and kept for later runs.", "", {}, clearCache};
}

} // namespace hansift
