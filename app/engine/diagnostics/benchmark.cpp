#include "app/engine/diagnostics/benchmark.h"

#include "app/engine/gpu_advice.h"
#include "gpu/client/gpu_matcher.h"

namespace hansift {
namespace {

constexpr u32 laneBytes = gpu::GpuMatcher::laneBytes(Output::Totals);

CountResult fastestRun(Engine& engine, const Job& job, const JobControl& control) {
    const auto working = [](const CountResult& run) { return run.report.times.wall - run.report.times.start; };
    CountResult best = engine.count(job, control);
    for (int run = 1; run < 3 && working(best) < std::chrono::seconds(2) && !control.stop.stop_requested(); ++run)
        if (CountResult next = engine.count(job, control); working(next) < working(best))
            best = std::move(next);
    return best;
}

/// Gathers text into chunks that fill a GPU's lanes.
class ChunkCollector final : public Pass {
public:
    void take(std::span<const Passage> passages, Turn& turn) override {
        turn.wait();
        for (const Passage& passage : passages) {
            if (chunks.empty() || chunks.back().size() + passage.content.size() >= laneBytes)
                chunks.emplace_back();
            if (passage.content.size() < laneBytes)
                chunks.back().append(passage.content).append(passage.isLast ? "\n" : "");
        }
    }

    std::vector<std::string> chunks;
};

} // namespace

std::vector<Measurement> compareBackends(Engine& engine, Job job, std::span<const Backend> backends,
                                         const JobControl& control) {
    for (const TextFile& text : job.texts) {
        if (text.size)
            continue;
        if (text.path != "-")
            openText(text.path); // If it is missing, this says so.
        throw Failure(
            QCoreApplication::translate("Benchmark", "A benchmark reads its text several times, so it needs a file."));
    }
    job.mayUseCpu = false;
    std::optional<Totals> expected;
    std::vector<Measurement> measurements;
    for (const Backend backend : backends) {
        try {
            job.backend = backend;
            const CountResult run = fastestRun(engine, job, control);
            if (!expected) {
                job.backend = Backend::Cpu;
                expected = backend == Backend::Cpu ? run.totals : engine.count(job, control).totals;
            }
            if (control.stop.stop_requested())
                break;
            measurements.push_back({backend, run.report, run.totals == *expected});
        } catch (const GpuFailure& failure) {
            measurements.push_back({.backend = backend, .failure = failure});
        }
    }
    return measurements;
}

std::vector<Measurement> compareBackendsBySize(Engine& engine, Job job, const JobControl& control) {
    constexpr u64 mostBytes = 1'000'000'000;
    constexpr std::size_t mostTexts = 5000; // More would time the opening of files.
    const std::vector<TextFile> texts = job.texts;
    const u64 once = std::max<u64>(job.bytes().value_or(mostBytes), 1);
    u64 available = once;
    for (; available < mostBytes / 10 && !texts.empty() && job.texts.size() + texts.size() <= mostTexts;
         available += once)
        job.texts.insert(job.texts.end(), texts.begin(), texts.end());

    std::vector backends{Backend::Cpu, Backend::X64, Backend::Win32};
    std::vector<Measurement> measurements;
    for (u64 bytes = 1000; bytes <= std::clamp<u64>(available, 1000, mostBytes) && !control.stop.stop_requested();
         bytes *= 10) {
        job.sampleBytes = bytes;
        job.chunkBytes = static_cast<u32>(std::min<u64>(bytes, 200'000)); // So that all stop at the same place.
        for (const Measurement& measurement : compareBackends(engine, job, backends, control)) {
            measurements.push_back(measurement);
            if (measurement.failure)
                std::erase(backends, measurement.backend);
        }
    }
    return measurements;
}

double residentSpeed(Engine& engine, const Job& job, Backend backend) {
    Job sample = job;
    sample.backend = Backend::Cpu;
    sample.sampleBytes = u64{gpu::maxSlots} * laneBytes;
    ChunkCollector collector;
    engine.run(sample, collector);
    const std::vector<std::string_view> chunks(collector.chunks.begin(), collector.chunks.end());
    if (chunks.empty())
        return 0;
    try {
        return gpu::GpuMatcher(
                   engine.client(backend, job.device), job.lexicon->table(),
                   {.mode = job.mode, .output = Output::Totals, .laneCount = static_cast<u32>(chunks.size())})
            .residentSpeed(chunks);
    } catch (const gpu::Fault& fault) {
        throw GpuFailure(fault, backend);
    }
}

} // namespace hansift
