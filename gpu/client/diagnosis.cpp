#include "gpu/client/diagnosis.h"

#include "core/stopwatch.h"
#include "gpu/client/shared_job.h"

namespace hansift::gpu {
namespace {

void runChecks(Worker& worker, Diagnosis& diagnosis) {
    using Link = Diagnosis::Link;
    for (const auto& [link, check] : {std::pair(Link::Copy, Check::Copy), std::pair(Link::Sum, Check::Sum),
                                      std::pair(Link::HandOver, Check::HandOver)}) {
        diagnosis.results.push_back({link});
        const RunCheck::Answer answer = worker.ask(RunCheck{check}, Step::Check);
        if (answer.wrongElements != 0)
            throw Fault{.kind = Fault::Kind::WrongAnswer, .step = Step::Check};
        diagnosis.results.back() = {link, std::chrono::nanoseconds(answer.nanoseconds), true};
        if (check == Check::Copy) {
            diagnosis.bytesPerSecondIn = answer.bytesPerSecondIn;
            diagnosis.bytesPerSecondOut = answer.bytesPerSecondOut;
        }
    }
    diagnosis.results.push_back({Link::KnownMatch});
    const Stopwatch watch;
    askKnownQuestion(worker);
    diagnosis.results.back() = {Link::KnownMatch, watch.elapsed(), true};
}

} // namespace

Diagnosis diagnose(GpuClient& client) {
    Diagnosis diagnosis;
    const auto examine = [&] {
        try {
            const auto worker = client.startWorker();
            diagnosis.deviceCount = worker->ask(CountDevices{}, Step::StartDriver).count;
            worker->open(client.device());
            diagnosis.device = worker->device();
            runChecks(*worker, diagnosis);
        } catch (const Fault& fault) {
            diagnosis.fault = fault;
        }
    };
    client.post(examine).get();
    return diagnosis;
}

} // namespace hansift::gpu
