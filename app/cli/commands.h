#pragma once

#include "app/cli/invocation.h"

namespace hansift {

struct Command {
    QString name;
    QString summary;
    QString operands;
    QList<QCommandLineOption> options; ///< Beside those of the output, which all commands have.
    ExitStatus (*run)(Invocation&);
};

Command matchCommand();
Command countCommand();
Command splitCommand();
Command pinyinCommand();
Command coverageCommand();
Command dictCommand();
Command doctorCommand();
Command benchCommand();

} // namespace hansift
