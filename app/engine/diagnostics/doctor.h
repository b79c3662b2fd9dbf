#pragma once

#include "app/engine/engine.h"

#include <QCoreApplication>

namespace hansift {

/// Whether one backend works on one device, and if not, why and what to do.
struct DeviceReport {
    struct Fact {
        QString name;
        QString value;
    };
    struct Check {
        QString name;
        bool passed;
        Duration time;
    };

    Backend backend;
    u32 index = 0;
    QString device; ///< Empty if none was found.
    std::vector<Fact> facts;
    std::vector<Check> checks;

    // All empty if it is available.
    QString reason;
    QString advice;
    Remedy remedy = Remedy::None;

    bool isAvailable() const { return reason.isEmpty(); }
};

class Doctor {
    Q_DECLARE_TR_FUNCTIONS(Doctor)

public:
    /// The CPU, and each GPU backend on each device. It takes about a second for each GPU.
    static std::vector<DeviceReport> examine(Engine& engine);
    /// A line for each fact and check.
    static QStringList details(const DeviceReport& report);
    /// For pasting into a message.
    static QString toText(std::span<const DeviceReport> reports);
};

} // namespace hansift
