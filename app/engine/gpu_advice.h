#pragma once

#include "app/engine/job.h"
#include "gpu/protocol.h"

#include <QCoreApplication>

namespace hansift {

/// A GPU backend can't run, or can't go on.
class GpuFailure : public Failure {
    Q_DECLARE_TR_FUNCTIONS(GpuFailure)

public:
    /// Says which step failed, with CUDA's name, number and text for it, and then the likely cause and what to do.
    GpuFailure(const gpu::Fault& fault, Backend backend);

    Remedy remedy() const { return m_remedy; }

private:
    struct Explanation {
        QString advice;
        Remedy remedy;
    };

    GpuFailure(const QString& message, Explanation explanation)
        : Failure(message, std::move(explanation.advice)), m_remedy(explanation.remedy) {}

    static QString describe(gpu::Step step);
    static QString describe(const gpu::Fault& fault, Backend backend);
    static Explanation explain(const gpu::Fault& fault, Backend backend);
    static Explanation explainCode(i32 code, Backend backend);

    Remedy m_remedy;
};

/// As the window shows it: "GPU x64".
QString backendTitle(Backend backend);

} // namespace hansift
