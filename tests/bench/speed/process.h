#pragma once

#include "core/types.h"

#include <QStringList>

namespace hansift::bench {

/// What a program took, and what it said.
struct Usage {
    double seconds = 0;
    double cpuSeconds = 0;
    double peakBytes = 0;
    QString output;
    QString errors;
};

enum class Listening { ToErrors, ToBoth };

/// Throws a Failure if the program fails, or takes more than a minute. It reads `pipedFile` through a pipe.
Usage runProgram(const QStringList& command, Listening listening, const QString& pipedFile = {});

/// Linux counts a parent's memory into its child's peak. So runProgram() starts a fresh copy of this program with this
/// argument and the command, which main() has to hand to launch() before it does anything else.
constexpr const char* launchArgument = "--launch";
int launch(char** command);

} // namespace hansift::bench
