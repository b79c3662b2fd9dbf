#include "app/cli/console.h"

#include "app/base/failure.h"
#include "app/base/system.h"

#include <cstdio>

namespace hansift {
namespace {

constexpr int barWidth = 30;

} // namespace

Console::Console() {
    system::prepareStandardStreams();
}

Console::~Console() {
    clearBar();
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
