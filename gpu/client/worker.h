#pragma once

#include "gpu/protocol.h"

#include <QString>

#include <atomic>
#include <chrono>
#include <memory>
#include <span>

class QProcess;

namespace hansift::gpu {

/// Thrown in place of an answer that nobody wants any more.
struct Cancelled {};

/// How long a worker may take before it counts as hung.
struct Deadlines {
    std::chrono::milliseconds start{60'000}; ///< The driver may have to compile the PTX.
    std::chrono::milliseconds answer{10'000};
};

/// A worker process. All calls come from one QThread. After an exception it is of no more use.
class Worker {
public:
    Worker(const QString& program, Deadlines deadlines, const std::atomic<bool>& isInterrupted);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void open(u32 device);
    const OpenDevice::Answer& device() const { return m_device; }

    /// Throws a Fault, which is of `step` if the worker can't tell, or Cancelled.
    template <class Request>
    typename Request::Answer ask(const Request& request, Step step) {
        tell(request);
        return answerTo<Request>(step);
    }
    /// The two halves of ask().
    template <class Request>
    void tell(const Request& request) {
        send(Request::tag, std::as_bytes(std::span(&request, 1)));
    }
    template <class Request>
    typename Request::Answer answerTo(Step step) {
        if (receive<Fault::Kind>(step) == Fault::Kind::None)
            return receive<typename Request::Answer>(step);
        const auto fault = receive<Fault>(step);
        m_mustBeKilled = true; // A driver that has failed may hang its process as that ends.
        throw Fault(fault);
    }
    /// For what follows an answer.
    void receive(std::span<std::byte> into, Step step);

private:
    void send(u32 tag, std::span<const std::byte> request);
    template <class Message>
    Message receive(Step step) {
        Message message{};
        receive(std::as_writable_bytes(std::span(&message, 1)), step);
        return message;
    }

    std::unique_ptr<QProcess> m_process;
    const std::atomic<bool>& m_isInterrupted;
    Deadlines m_deadlines;
    bool m_isOpen = false;
    bool m_mustBeKilled = false; ///< It owes an answer, or has failed.
    OpenDevice::Answer m_device{};
};

} // namespace hansift::gpu
