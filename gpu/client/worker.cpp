#include "gpu/client/worker.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace hansift::gpu {

Worker::Worker(const QString& program, Deadlines deadlines, const std::atomic<bool>& isInterrupted)
    : m_process(std::make_unique<QProcess>()), m_isInterrupted(isInterrupted), m_deadlines(deadlines) {
#ifdef Q_OS_WIN
    // Without a console it passes for a window, and the pointer would spin until that appears.
    m_process->setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->startupInfo->dwFlags |= STARTF_FORCEOFFFEEDBACK;
    });
#endif
    m_process->start(program, {QString::number(QCoreApplication::applicationPid())});
    if (!m_process->waitForStarted())
        throw Fault{.kind = Fault::Kind::NoWorker, .detail = {QDir::toNativeSeparators(program).toStdString()}};
}

void Worker::open(u32 device) {
    m_device = ask(OpenDevice{device}, Step::StartDriver);
    m_isOpen = true;
}

Worker::~Worker() {
    // Profilers and sanitizers report only on a process that ends by itself.
    m_process->closeWriteChannel();
    if (m_mustBeKilled || !m_process->waitForFinished(static_cast<int>(m_deadlines.answer.count())))
        m_process->kill();
    m_process->waitForFinished();
}

void Worker::send(u32 tag, std::span<const std::byte> request) {
    QByteArray message(reinterpret_cast<const char*>(&tag), sizeof tag);
    m_process->write(message.append(reinterpret_cast<const char*>(request.data()), std::ssize(request)));
    m_process->waitForBytesWritten(0);
    m_mustBeKilled = true;
}

void Worker::receive(std::span<std::byte> into, Step step) {
    constexpr int millisecondsBetweenChecks = 20;
    const QDeadlineTimer deadline(m_isOpen ? m_deadlines.answer : m_deadlines.start);
    while (m_process->bytesAvailable() < std::ssize(into)) {
        if (m_process->waitForReadyRead(millisecondsBetweenChecks))
            continue;
        if (m_process->state() == QProcess::NotRunning && m_process->bytesAvailable() < std::ssize(into))
            throw Fault{.kind = Fault::Kind::Crashed, .step = step};
        if (m_isInterrupted)
            throw Cancelled{};
        if (deadline.hasExpired())
            throw Fault{.kind = Fault::Kind::Hung, .step = step};
    }
    m_mustBeKilled = false;
    m_process->read(reinterpret_cast<char*>(into.data()), std::ssize(into));
}

} // namespace hansift::gpu
