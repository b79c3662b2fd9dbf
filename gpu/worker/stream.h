#pragma once

#include "gpu/worker/device.h"

namespace hansift::gpu {

class StreamTimer;

/// A queue of work for the device. A failure to destroy it is left for the next call to report: a destructor can't.
class Stream {
public:
    explicit Stream(const Device& device);
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    const Driver& driver() const { return m_driver; }
    cu::Stream handle() const { return m_handle; }

    /// `arguments` is the kernel's only parameter.
    void launch(Step step, cu::Function kernel, u32 blocks, u32 threads, void* arguments) const;
    /// What is queued from now on waits for the work that `timer` has timed.
    void follow(Step step, const StreamTimer& timer) const;
    void finish(Step step) const;

private:
    const Driver& m_driver;
    cu::Stream m_handle = nullptr;
};

/// Times one step's work in a stream, by the device's clock.
class StreamTimer {
public:
    StreamTimer(const Stream& stream, Step step) : m_stream(stream), m_step(step), m_from(stream), m_to(stream) {}

    template <class Enqueue>
    void time(Enqueue enqueue) const {
        record(m_from);
        enqueue();
        record(m_to);
    }
    /// Once the work is finished.
    u64 nanoseconds() const;

private:
    friend Stream;

    struct Event {
        explicit Event(const Stream& stream);
        Event(const Event&) = delete;
        Event& operator=(const Event&) = delete;
        ~Event();

        const Driver& driver;
        cu::Event handle = nullptr;
    };

    void record(const Event& event) const;

    const Stream& m_stream;
    Step m_step;
    Event m_from;
    Event m_to;
};

} // namespace hansift::gpu
