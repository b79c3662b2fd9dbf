#include "app/engine/job.h"

#include <QThread>

#include <algorithm>
#include <array>

namespace hansift {

QString backendName(Backend backend) {
    return std::array{"auto", "cpu", "x64", "win32"}[indexOf(backend)];
}

std::optional<u64> Job::bytes() const {
    u64 total = 0;
    for (const TextFile& text : texts) {
        if (!text.size)
            return std::nullopt;
        total += *text.size;
    }
    return total;
}

u32 Job::threadCount() const {
    return threads != 0 ? threads : QThread::idealThreadCount();
}

QStringList Job::inputs() const {
    QStringList paths;
    for (const TextFile& text : texts)
        paths << text.path;
    if (lexicon)
        for (const List& list : lexicon->lists())
            paths << list.source.path;
    return paths;
}

bool readsEveryWord(const Job& job) {
    const bool dividesText = job.mode == Mode::Words || job.mode == Mode::Segment;
    return (dividesText && !job.lexicon->rules().wholeWords) || job.lexicon->hasKnownLists();
}

double JobOutcome::bytesPerSecond() const {
    const std::chrono::duration<double> time = times.wall - times.start;
    return time.count() > 0 ? static_cast<double>(bytes) / time.count() : 0;
}

QStringList JobOutcome::unread() const {
    QStringList messages;
    for (const Problem& problem : problems)
        if (problem.kind == Problem::Kind::Unreadable)
            messages << problem.message;
    return messages;
}

bool JobOutcome::isComplete() const {
    return !cancelled && std::ranges::count(problems, Problem::Kind::Unreadable, &Problem::kind) == 0;
}

} // namespace hansift
