// A GPU worker: hansift-gpu-x64 or hansift-gpu-win32. HanSift starts it, and speaks gpu/protocol.h with it.

#include "gpu/worker/device_job.h"
#include "gpu/worker/self_checks.h"

#include <cstdio>
#include <cstdlib>
#include <optional>

namespace hansift::gpu {
namespace {

/// The client has closed the pipe.
struct Dismissed {};

template <class Message>
Message receive() {
    Message message{};
    if (std::fread(&message, sizeof message, 1, stdin) != 1)
        throw Dismissed{};
    return message;
}

template <class Message>
void send(Fault::Kind kind, const Message& message, std::span<const u32> tail = {}) {
    std::fwrite(&kind, sizeof kind, 1, stdout);
    std::fwrite(&message, sizeof message, 1, stdout);
    if (!tail.empty())
        std::fwrite(tail.data(), sizeof(u32), tail.size(), stdout);
    std::fflush(stdout);
}

template <class Answer>
void answer(const Answer& message, std::span<const u32> tail = {}) {
    send(Fault::Kind::None, message, tail);
}

// NOLINTBEGIN(bugprone-unchecked-optional-access): value() checks, and a request out of turn should end the worker
void serve(std::optional<Device>& device, std::optional<DeviceJob>& job) {
    switch (receive<u32>()) {
    case CountDevices::tag:
        receive<CountDevices>();
        return answer(CountDevices::Answer{countDevices()});
    case OpenDevice::tag:
        return answer(device.emplace(receive<OpenDevice>().index).description());
    case RunCheck::tag:
        return answer(runCheck(device.value(), receive<RunCheck>().check));
    case BeginJob::tag:
        return answer(job.emplace(device.value(), receive<BeginJob>()).description());
    case MatchBatch::tag: {
        std::vector<u32> deferred;
        const MatchBatch::Answer result = job.value().match(receive<MatchBatch>(), deferred);
        return answer(result, deferred);
    }
    case EndJob::tag:
        receive<EndJob>();
        job.reset();
        return answer(EndJob::Answer{});
    default:
        throw Dismissed{};
    }
}
// NOLINTEND(bugprone-unchecked-optional-access)

} // namespace
} // namespace hansift::gpu

int main(int argc, char** argv) {
    using namespace hansift::gpu;
    if (argc != 2) {
        std::fputs("This is HanSift's GPU worker. Run hansift or hansift-gui instead.\n", stderr);
        return 2;
    }
    becomeWorkerOf(static_cast<hansift::u32>(std::strtoul(argv[1], nullptr, 10)));
    std::optional<Device> device;
    std::optional<DeviceJob> job;
    try {
        for (;;)
            serve(device, job);
    } catch (const Dismissed&) {
        return 0;
    } catch (const Fault& fault) {
        send(fault.kind, fault);
    } catch (const std::exception& error) {
        send(Fault::Kind::Crashed,
             Fault{.kind = Fault::Kind::Crashed, .step = Step::Allocate, .detail = {error.what()}});
    }
    std::_Exit(1); // Without unwinding: a driver that has failed may hang.
}
