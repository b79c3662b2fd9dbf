#pragma once

#include "app/engine/job.h"
#include "tests/support/scratch_folder.h"

#include <map>

namespace hansift::test {

/// While it lives, workers that are started load the stand-in driver. On Windows, where a worker loads its driver from
/// the system's folder only, whoever runs the tests has put it there.
class StandIn {
public:
    struct Fault {
        enum class Effect {
            Error,   ///< The call returns `code`.
            Late,    ///< The call succeeds, and all after it return the sticky `code`.
            Nothing, ///< The call reports success, and does nothing.
            Crash,
            Hang,
        };

        QByteArray call;
        Effect effect = Effect::Error;
        int code = 0;
        int nth = 1;     ///< In each worker, it strikes from this call of the function on,
        int strikes = 1; ///< and so many times in all, up to 10.
    };

    StandIn();
    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;
    ~StandIn();

    void inject(const Fault& fault);
    bool hasStruck() const;
    void setDeviceCount(int count) { set("STAND_IN_DEVICES", QByteArray::number(count)); }
    void setCapability(int major) { set("STAND_IN_CAPABILITY", QByteArray::number(major)); }
    void setMegabytes(int megabytes) { set("STAND_IN_MEGABYTES", QByteArray::number(megabytes)); }

private:
    void set(const char* variable, const QByteArray& value);

    ScratchFolder m_strikes;
    std::map<QByteArray, QByteArray> m_oldValues;
};

/// The stand-in, unless this machine has a driver of its own. It says which.
std::unique_ptr<StandIn> standInUnlessRealGpu();

/// Those that this system has a worker for.
std::vector<Backend> gpuBackends();

} // namespace hansift::test
