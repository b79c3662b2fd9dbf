#include "app/cli/interruption.h"

#include <QSemaphore>

#ifdef _WIN32
#include <windows.h>
#endif

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace hansift {
namespace {

constexpr int none = 0;
constexpr int dismissed = -1;
/// Or a signal's number.
std::atomic<int> cause = none;
/// On Linux it takes no lock, so a signal handler may release it. With MinGW 12, atomic::wait() can miss its call.
QSemaphore hasCause; // NOLINT(bugprone-throwing-static-initialization): it only stores a number

void wakeWatcher(int reason) {
    int expected = none;
    cause.compare_exchange_strong(expected, reason);
    hasCause.release();
}

#ifdef _WIN32
// Windows calls this on a thread of its own, and for a closed console it ends the program when this returns.
BOOL WINAPI onConsoleEvent(DWORD) {
    wakeWatcher(SIGINT);
    Sleep(INFINITE);
    return TRUE;
}

void listen(bool isOn) {
    SetConsoleCtrlHandler(onConsoleEvent, isOn);
}

void endBy(int) {
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}
#else
void listen(bool isOn) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, isOn ? wakeWatcher : SIG_DFL) == SIG_IGN) // As under nohup.
            std::signal(signal, SIG_IGN);
}

void endBy(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    std::_Exit(128 + signal); // The first process of a container is spared its own signals.
}
#endif

} // namespace

Interruption::Interruption(std::function<void()> tidy)
    : m_watcher([tidy = std::move(tidy)] {
          hasCause.acquire();
          if (cause == dismissed)
              return;
          tidy();
          endBy(cause);
      }) {
    listen(true);
}

void Interruption::giveWay() {
    if (cause != none)
        m_watcher.join();
}

Interruption::~Interruption() {
    listen(false);
    wakeWatcher(dismissed);
}

} // namespace hansift
