#include "app/cli/console.h"

#include "app/failure.h"

#include <QFileInfo>

#ifdef _WIN32
#include <windows.h>
#include <fcntl.h>
#include <io.h>
#else
#include <csignal>
#endif

#include <array>
#include <cstdio>

namespace hansift {
namespace {

constexpr int barWidth = 30;

} // namespace

Console::Console() {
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
    restore();
}

void Console::restore() {
    clearBar();
#ifdef _WIN32
    SetConsoleOutputCP(m_oldCodePage);
#endif
}

QString Console::redirectedOutput() {
#ifdef _WIN32
    std::array<wchar_t, 4096> name{};
    const DWORD length =
        GetFinalPathNameByHandleW(GetStdHandle(STD_OUTPUT_HANDLE), name.data(), name.size(), FILE_NAME_NORMALIZED);
    const QFileInfo file(QString::fromWCharArray(name.data(), length < name.size() ? length : 0));
#else
    const QFileInfo file("/dev/stdout");
#endif
    return file.isFile() ? file.canonicalFilePath() : QString();
}

void Console::tell(const QString& message, const QString& advice) {
    print("hansift: " + message + (advice.isEmpty() ? "\n" : "\n  " + advice + '\n'));
}

void Console::print(const QString& text) {
    clearBar();
    try {
        m_errors.write(text.toStdString());
    } catch (const ClosedPipe&) { // NOLINT(bugprone-empty-catch): there is nowhere else to say it
    } catch (const Failure&) {    // NOLINT(bugprone-empty-catch)
    }
}

void Console::show(const Progress& progress) {
    if (!m_errors.isTerminal() || m_watch.elapsed() < m_nextBar)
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
    if (m_hasBar.exchange(false))
        std::fprintf(stderr, "%*s\r", barWidth + 20, "");
}

} // namespace hansift
