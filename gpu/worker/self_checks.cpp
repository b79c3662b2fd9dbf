#include "gpu/worker/self_checks.h"

#include "core/stopwatch.h"
#include "gpu/kernel/checks.h"
#include "gpu/worker/memory.h"

#include <algorithm>
#include <numeric>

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

RunCheck::Answer checkCopies(Device& device) {
    std::vector<u32> sent = pattern(4 << 20);
    std::vector<u32> received(sent.size());
    const std::size_t bytes = sent.size() * sizeof(u32);
    const Pin sentPin(device, sent.data(), bytes);
    const Pin receivedPin(device, received.data(), bytes);
    const DeviceArray<u32> array(device, sent.size());
    const cu::Stream stream = device.copies();
    device.resetMarks();
    const Mark start = device.mark(step, stream);
    array.upload(Step::CopyIn, stream, sent);
    const Mark there = device.mark(step, stream);
    array.download(Step::CopyOut, stream, received);
    const Mark back = device.mark(step, stream);
    device.driver().cuStreamSynchronize(step, stream);
    const auto rate = [&](Mark from, Mark to) {
        return u64{bytes} * 1'000'000'000 / std::max<u64>(device.between(step, from, to).count(), 1);
    };
    return {0, rate(start, there), rate(there, back), differences(received, sent)};
}

/// Has `launch` turn an array of `input` into one that starts as zeros, and compares that with `expected`.
template <class Launch>
RunCheck::Answer checkKernel(Device& device, std::span<const u32> input, std::span<const u32> expected, Launch launch) {
    const DeviceArray<u32> source(device, input.size());
    const DeviceArray<u32> target(device, expected.size());
    const cu::Stream stream = device.kernels();
    source.upload(Step::CopyIn, stream, input);
    target.fill(Step::CopyIn, stream, 0, expected.size());
    launch(source, target);
    device.driver().cuStreamSynchronize(step, stream);
    std::vector<u32> found(expected.size());
    target.download(Step::CopyOut, stream, found);
    device.driver().cuStreamSynchronize(Step::CopyOut, stream);
    return {.wrongElements = differences(found, expected)};
}

RunCheck::Answer checkSum(Device& device) {
    constexpr u32 size = 256 * checkBlockThreads;
    const std::vector<u32> input = pattern(2 * size);
    std::vector<u32> sums(size);
    std::transform(input.begin(), input.begin() + size, input.begin() + size, sums.begin(), std::plus());
    return checkKernel(device, input, sums, [&](const auto& source, const auto& target) {
        SumArguments arguments{source.onDevice(), source.onDevice(size), target.onDevice()};
        device.launch(step, device.kernel("sumVectors"), size / checkBlockThreads, checkBlockThreads, &arguments);
    });
}

RunCheck::Answer checkHandOver(Device& device) {
    constexpr u32 size = 64;
    const std::vector<u32> input = pattern(size);
    const DeviceArray<u32> mailboxAndFlag(device, 2);
    mailboxAndFlag.fill(Step::CopyIn, device.kernels(), HandOverArguments::MayWrite, 2);
    return checkKernel(device, input, input, [&](const auto& source, const auto& target) {
        HandOverArguments arguments{source.onDevice(), target.onDevice(), mailboxAndFlag.onDevice(0),
                                    mailboxAndFlag.onDevice(1), size};
        device.launch(step, device.kernel("handOver"), 2, 1, &arguments);
    });
}

} // namespace

RunCheck::Answer runCheck(Device& device, Check check) {
    const Stopwatch watch;
    RunCheck::Answer answer = std::array{checkCopies, checkSum, checkHandOver}[indexOf(check)](device);
    answer.nanoseconds = watch.elapsed().count();
    return answer;
}

} // namespace hansift::gpu
