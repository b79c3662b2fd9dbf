// window_bench DICTIONARY TEXT drops both on the real window, and measures how it responds. The dictionary may be
// "builtin".

#include "core/stopwatch.h"
#include "tests/support/scratch_folder.h"
#include "tests/ui/user.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

#include <cstdio>
#include <random>

using namespace hansift;
using namespace hansift::test;

namespace {

void report(const char* what, Duration time) {
    std::printf("%-42s %8.1f ms\n", what, toMilliseconds(time));
}

/// Runs the event loop until something holds, and notes the longest time for which it was kept from turning.
class Watch {
public:
    Duration until(const std::function<bool()>& isDone) {
        QEventLoop loop;
        QTimer tick;
        QObject::connect(&tick, &QTimer::timeout, [&] {
            m_longestStall = std::max(m_longestStall, std::exchange(m_turn, {}).elapsed());
            if (isDone())
                loop.quit();
        });
        tick.start(1);
        loop.exec();
        return m_whole.elapsed();
    }
    Duration longestStall() const { return m_longestStall; }

private:
    Stopwatch m_whole;
    Stopwatch m_turn;
    Duration m_longestStall{};
};

void measureRun(User& user, const QString& text) {
    const auto& reader = *user.window().findChild<ReaderView*>();
    Watch watch;
    user.drop({text});
    watch.until([&] { return !reader.visibleMarkup().highlights.empty() || !user.session().isBusy(); });
    report("first highlights after the drop", watch.until([] { return true; })); // One more turn paints them.
    report("the whole run", watch.until([&] { return !user.session().isBusy() && user.table().isCurrent(); }));
    report("longest stall during the run", watch.longestStall());
}

void measureScrolling(User& user) {
    ReaderView& reader = user.reader();
    std::mt19937_64 random(1);
    int step = 0;
    Watch watch;
    const Duration time = watch.until([&] {
        if (step % 10 == 0)
            reader.scrollTo(random() % reader.text()->length());
        else
            QTest::keyClick(&reader, step % 10 < 6 ? Qt::Key_PageUp : Qt::Key_PageDown);
        reader.repaint();
        return ++step == 500;
    });
    report("a jump or a page, on average", time / step);
    report("longest stall while scrolling", watch.longestStall());
}

void measureTable(User& user) {
    Duration longestStall{};
    const auto measure = [&](const char* what, const std::function<void()>& act) {
        bool isArranged = false;
        Watch watch;
        act();
        const QObject listener;
        QObject::connect(&user.table(), &ResultView::arranged, &listener,
                         [&] { isArranged = user.table().isCurrent(); });
        report(what, watch.until([&] { return isArranged; }));
        watch.until([] { return true; });
        longestStall = std::max(longestStall, watch.longestStall());
    };
    measure("matches in context", [&] { user.openTab("In context"); });
    std::printf("%-42s %8d\n", "its rows", user.table().model()->rowCount());
    measure("sorting them", [&] { user.clickHeading("After"); });
    measure("filtering them", [&] { user.find<QLineEdit>("Filter the rows").setText("中国"); });
    report("longest stall in the table", longestStall);
    user.openTab("Entries");
}

void measureCancel(User& user) {
    user.press({"F5"});
    Watch().until([&] { return user.session().state() != Session::State::Loading; });
    Watch watch;
    user.press({"Esc"});
    report("from cancel until the job has ended", watch.until([&] { return user.session().results() != nullptr; }));
}

/// Only Linux tells it this way.
void reportMemory(const char* what) {
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly))
        std::printf("%-42s %8d MB\n", what,
                    QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toInt() / 1000 * 1024 / 1000);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (QApplication::arguments().size() != 3) {
        std::fputs("Usage: window_bench DICTIONARY TEXT\n", stderr);
        return 2;
    }
    const ScratchFolder stored;
    User user(stored.path());
    Watch reading;
    if (const QString dictionary = QApplication::arguments()[1]; dictionary != ListSource::builtin)
        user.drop({dictionary});
    report("reading the dictionary", reading.until([&] { return !user.session().isBusy(); }));
    measureRun(user, QApplication::arguments()[2]);
    std::printf("%-42s %8llu\n", "matches", user.session().results()->report().matches);
    measureScrolling(user);
    reportMemory("most memory so far");
    measureTable(user);
    measureCancel(user);
    reportMemory("most memory");
}
