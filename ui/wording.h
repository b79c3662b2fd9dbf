#pragma once

#include "app/engine/job.h"

#include <QCoreApplication>

namespace hansift {

/// Figures and names, as the window shows them.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString number(u64 value);
    static QString percent(double value);
    static QString bytes(double count);
    static QString speed(double bytesPerSecond);
    static QString time(Duration duration);
    static QString entries(u64 count);
    static QString matches(u64 count);
    static QString known(double percentage);
    static QString fileName(const QString& path);
    /// The one that really ran, and for a GPU its name.
    static QString backendOf(const JobOutcome& report);
};

} // namespace hansift
