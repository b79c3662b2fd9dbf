#pragma once

#include "app/base/failure.h"

#include <QByteArray>

#include <chrono>

namespace hansift {

/// The program that takes the text out of a PDF. It runs once for each file, so a crash or a hang costs only that file.
struct PdfHelper {
    QString program = besideThisProgram();
    std::chrono::milliseconds pageLimit = std::chrono::minutes(1);
    std::chrono::milliseconds fileLimit = std::chrono::minutes(15);

    static QString besideThisProgram();

    /// Gives parts 2 and 3 of the answer that pdf/protocol.h describes. Throws Failure and Cancelled.
    QByteArray read(const QByteArray& file, const std::stop_token& stop) const;
    /// Changes whenever the program is replaced, since another may give another text.
    QByteArray version() const;
};

} // namespace hansift
