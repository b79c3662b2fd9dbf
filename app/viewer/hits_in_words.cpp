#include "app/viewer/hits_in_words.h"

namespace hansift {

std::optional<HitsInWords> countHitsInWords(const Findings& results, Engine& engine, const std::stop_token& stop) {
    constexpr u64 mostBytes = 50'000'000;
    Job job = results.job();
    MatchRules rules = job.lexicon->rules();
    if (std::exchange(rules.wholeWords, true) || job.lexicon->hasBuiltin() || job.lexicon->hasKnownLists() ||
        job.mode == Mode::Words || !job.bytes() || results.report().matches == 0)
        return std::nullopt;
    job.backend = Backend::Cpu;
    job.threads = 1;
    job.sampleBytes = mostBytes;
    const CountResult before = engine.count(job, {stop});
    job.lexicon = std::make_shared<Lexicon>(job.lexicon->lists(), rules, engine.builtin());
    job.mode = Mode::Segment;
    const CountResult after = engine.count(job, {stop});

    u64 dropped = 0;
    for (std::size_t entry = 0; entry < before.totals.size(); ++entry)
        dropped += before.totals[entry] - std::min(before.totals[entry], after.totals[entry]);
    if (job.bytes() <= mostBytes || dropped == 0)
        return HitsInWords{dropped};
    const double share = static_cast<double>(dropped) / static_cast<double>(before.report.matches);
    return HitsInWords{static_cast<u64>(share * static_cast<double>(results.report().matches)), true};
}

} // namespace hansift
