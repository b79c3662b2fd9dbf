#include "gpu/worker/self_checks.h"

#include "core/stopwatch.h"
#include "gpu/kernel/checks.h"
#include "gpu/worker/memory.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace hansift::gpu {
namespace {

constexpr Step step = Step::Check;

/// No element is 0, so that work that was never done shows.
std::vector<u32> pattern(u32 size) {
    std::vector<u32> values(size);
    for (u32 i = 0; i < size; ++i)
        values[i] = (i + 1) * 2654435761U;
    return values;
}

u64 differences(std::span<const u32> found, std::span<const u32> expected) {
    return std::inner_product(found.begin(), found.end(), expected.begin(), u64{0}, std::plus(), std::not_equal_to());
}

RunCheck::Answer checkCopies(const Device& device) {
    std::vector<u32> sent = pattern(4 << 20);
    std::vector<u32> received(sent.size());
    const std::size_t bytes = sent.size() * sizeof(u32);
    const Pin sentPin(device, sent.data(), bytes);
    const Pin receivedPin(device, received.data(), bytes);
    const DeviceArray<u32> array(device, sent.size());
    const Stream stream(device);
    const StreamTimer there(stream, Step::CopyIn);
    const StreamTimer back(stream, Step::CopyOut);
    there.time([&] { array.upload(Step::CopyIn, stream, sent); });
    back.time([&] { array.download(Step::CopyOut, stream, received); });
    stream.finish(step);
    const auto rate = [bytes](const StreamTimer& timer) {
        return u64{bytes} * 1'000'000'000 / std::max<u64>(timer.nanoseconds(), 1);
    };
    return {0, rate(there), rate(back), differences(received, sent)};
}

/// Has `launch` turn an array of `input` into one that starts as zeros, and compares that with `expected`.
template <class Launch>
RunCheck::Answer checkKernel(const Device& device, std::span<const u32> input, std::span<const u32> expected,
                             Launch launch) {
    const DeviceArray<u32> source(device, input.size());
    const DeviceArray<u32> target(device, expected.size());
    const Stream stream(device);
    source.upload(Step::CopyIn, stream, input);
    target.fill(Step::CopyIn, stream, 0, expected.size());
    launch(stream, source, target);
    stream.finish(step);
    std::vector<u32> found(expected.size());
    target.download(Step::CopyOut, stream, found);
    stream.finish(Step::CopyOut);
    return {.wrongElements = differences(found, expected)};
}

RunCheck::Answer checkSum(const Device& device) {
    constexpr u32 size = 256 * checkBlockThreads;
    const std::vector<u32> input = pattern(2 * size);
    std::vector<u32> sums(size);
    std::transform(input.begin(), input.begin() + size, input.begin() + size, sums.begin(), std::plus());
    return checkKernel(device, input, sums, [&](const Stream& stream, const auto& source, const auto& target) {
        SumArguments arguments{source.onDevice(), source.onDevice(size), target.onDevice()};
        stream.launch(step, device.kernel("sumVectors"), size / checkBlockThreads, checkBlockThreads, &arguments);
    });
}

RunCheck::Answer checkHandOver(const Device& device) {
    constexpr u32 size = 64;
    const std::vector<u32> input = pattern(size);
    const DeviceArray<u32> mailboxAndFlag(device, 2);
    return checkKernel(device, input, input, [&](const Stream& stream, const auto& source, const auto& target) {
        mailboxAndFlag.fill(Step::CopyIn, stream, HandOverArguments::MayWrite, 2);
        HandOverArguments arguments{source.onDevice(), target.onDevice(), mailboxAndFlag.onDevice(0),
                                    mailboxAndFlag.onDevice(1), size};
        stream.launch(step, device.kernel("handOver"), 2, 1, &arguments);
    });
}

} // namespace

RunCheck::Answer runCheck(const Device& device, Check check) {
    const Stopwatch watch;
    RunCheck::Answer answer = std::array{checkCopies, checkSum, checkHandOver}[indexOf(check)](device);
    answer.nanoseconds = watch.elapsed().count();
    return answer;
}

} // namespace hansift::gpu
