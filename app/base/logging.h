#pragma once

#include <QLoggingCategory>

namespace hansift {

// These say why HanSift chose as it did. They are silent unless --verbose or QT_LOGGING_RULES turns them on.
Q_DECLARE_LOGGING_CATEGORY(listLog)
Q_DECLARE_LOGGING_CATEGORY(textLog)
Q_DECLARE_LOGGING_CATEGORY(backendLog)

/// Sends all of them to standard error.
void logVerbosely();

} // namespace hansift
