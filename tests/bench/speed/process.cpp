#include "tests/bench/speed/process.h"

#include "app/base/failure.h"
#include "core/stopwatch.h"

#include <QCoreApplication>
#include <QProcess>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <iostream>

namespace hansift::bench {
namespace {

constexpr unsigned patienceSeconds = 60;

double secondsOf(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

Usage runProgram(const QStringList& command, Listening listening, const QString& pipedFile) {
    QProcess writer;
    QProcess process;
    if (listening == Listening::ToErrors)
        process.setStandardOutputFile(QProcess::nullDevice());
    if (!pipedFile.isEmpty()) {
        writer.setStandardOutputProcess(&process);
        writer.start("cat", {pipedFile});
    }
    process.start(QCoreApplication::applicationFilePath(), QStringList{launchArgument} + command);
    process.waitForFinished(-1);
    writer.waitForFinished();

    const QString errors = QString::fromUtf8(process.readAllStandardError());
    const QStringList figures = errors.section('\n', -1).split(' ');
    if (process.exitCode() != 0 || figures.size() != 3)
        throw Failure(command.join(' ') + " failed: " + errors.section('\n', 0, -2).trimmed());
    return {figures[0].toDouble(), figures[1].toDouble(), figures[2].toDouble() * 1024,
            QString::fromUtf8(process.readAllStandardOutput()), errors};
}

int launch(char** command) {
    const Stopwatch watch;
    const pid_t child = fork();
    if (child == 0) {
        alarm(patienceSeconds);
        execvp(command[0], command);
        std::perror(command[0]);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return EXIT_FAILURE;
    const std::chrono::duration<double> time = watch.elapsed();
    if (WIFSIGNALED(status))
        std::cerr << strsignal(WTERMSIG(status));
    std::cerr << '\n'
              << time.count() << ' ' << secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime) << ' ' << usage.ru_maxrss;
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace hansift::bench
