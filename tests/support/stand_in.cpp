#include "tests/support/stand_in.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibrary>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace hansift::test {

#ifdef Q_OS_WIN
/// Unlike Windows, Wine 8 ends a thread of the system's pool that has idled for 5 s even if a read of it is pending.
/// QProcess reads there, and would never hear from a worker again. A timer gives each thread a turn.
static void keepSystemThreadsAlive() {
    FILETIME now{};
    const auto nothing = [](PTP_CALLBACK_INSTANCE, void*, PTP_TIMER) {};
    SetThreadpoolTimer(CreateThreadpoolTimer(nothing, nullptr, nullptr), &now, 100, 0);
}
Q_CONSTRUCTOR_FUNCTION(keepSystemThreadsAlive)
#endif

StandIn::StandIn() {
    const QByteArray folder = QFile::encodeName(QCoreApplication::applicationDirPath() + "/stand-in");
    const QByteArray others = qgetenv("LD_LIBRARY_PATH");
    set("LD_LIBRARY_PATH", others.isEmpty() ? folder : folder + ':' + others);
}

StandIn::~StandIn() {
    for (const auto& [variable, value] : m_oldValues)
        value.isEmpty() ? qunsetenv(variable) : qputenv(variable, value);
}

void StandIn::set(const char* variable, const QByteArray& value) {
    m_oldValues.try_emplace(variable, qgetenv(variable));
    qputenv(variable, value);
}

void StandIn::inject(const Fault& fault) {
    set("STAND_IN_CALL", fault.call);
    set("STAND_IN_EFFECT", std::array{"error", "late", "nothing", "crash", "hang"}[indexOf(fault.effect)]);
    set("STAND_IN_CODE", QByteArray::number(fault.code));
    set("STAND_IN_NTH", QByteArray::number(fault.nth));
    set("STAND_IN_STRIKES", QFile::encodeName(m_strikes.path("strike")));
    for (int strike = 0; strike < fault.strikes; ++strike)
        m_strikes.write("strike" + QString::number(strike), {});
}

bool StandIn::hasStruck() const {
    return !QFile::exists(m_strikes.path("strike0"));
}

std::unique_ptr<StandIn> standInUnlessRealGpu() {
    if (QLibrary("cuda", 1).load()) {
        qInfo("The GPU backends run on this machine's driver.");
        return nullptr;
    }
    qInfo("The GPU backends run on the stand-in driver, not on a GPU.");
    return std::make_unique<StandIn>();
}

std::vector<Backend> gpuBackends() {
#ifdef Q_OS_WIN
    return {Backend::X64, Backend::Win32};
#else
    return {Backend::X64};
#endif
}

} // namespace hansift::test
