#include "app/cli/console.h"

#include <QFile>

#ifdef _WIN32
#include <windows.h>
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>

#include <csignal>
#endif

#include <cstdio>
#include <utility>

namespace hansift {
namespace {

constexpr int barWidth = 30;

bool isTerminal(std::FILE* stream) {
#ifdef _WIN32
    DWORD mode = 0; // isatty() would say so of NUL too.
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode);
#else
    return isatty(fileno(stream)) != 0;
#endif
}

} // namespace

Console::Console() : m_isTerminal(isTerminal(stderr)) {
#ifdef _WIN32
    m_oldCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
#else
    std::signal(SIGPIPE, SIG_IGN); // Writing reports it, and then all is put away properly.
#endif
}

Console::~Console() {
    clearBar();
#ifdef _WIN32
    SetConsoleOutputCP(m_oldCodePage);
#endif
}

bool Console::isOutputTerminal() {
    return isTerminal(stdout);
}

void Console::tell(const QString& message, const QString& advice) {
    print("hansift: " + message + (advice.isEmpty() ? "\n" : "\n  " + advice + '\n'));
}

void Console::print(const QString& text) {
    clearBar();
    // In one piece: on Windows, stdio would hand the console a character's bytes one by one.
    if (QFile errors; errors.open(fileno(stderr), QIODevice::WriteOnly | QIODevice::Unbuffered))
        errors.write(text.toUtf8());
}

void Console::show(const Progress& progress) {
    if (!m_isTerminal || m_watch.elapsed() < m_nextBar)
        return;
    m_nextBar = m_watch.elapsed() + std::chrono::milliseconds(100);
    m_hasBar = true;
    if (progress.total) {
        const int filled =
            static_cast<int>(std::min<u64>(progress.done * barWidth / std::max<u64>(*progress.total, 1), barWidth));
        std::fprintf(stderr, "[%-*s] ", barWidth, std::string(filled, '#').c_str());
    }
    std::fprintf(stderr, "%llu MB\r", progress.done / 1'000'000);
}

void Console::clearBar() {
    if (std::exchange(m_hasBar, false))
        std::fprintf(stderr, "%*s\r", barWidth + 20, "");
}

} // namespace hansift
