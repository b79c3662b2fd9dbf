#include "app/base/logging.h"

namespace hansift {

Q_LOGGING_CATEGORY(listLog, "hansift.list", QtWarningMsg)
Q_LOGGING_CATEGORY(textLog, "hansift.text", QtWarningMsg)
Q_LOGGING_CATEGORY(backendLog, "hansift.backend", QtWarningMsg)

void logVerbosely() {
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    QLoggingCategory::setFilterRules("hansift.*=true");
}

} // namespace hansift
