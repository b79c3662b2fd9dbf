#include "tests/bench/speed/markdown.h"
#include "tests/bench/speed/sections.h"

#include <cmath>

namespace hansift::bench {
namespace {

/// Scaled as if the larger text were exactly ten times the smaller.
QString tenfoldTime(const Text& smaller, const Usage& less, const Text& larger, const Usage& more) {
    return ratioText(more.seconds / less.seconds * 10 * smaller.bytes / larger.bytes);
}

/// A row for each case: the whole process on each backend. With `tenth`, also the CPU's growth from that text.
void printProcesses(Bench& bench, const QString& caption, const std::vector<Case>& cases,
                    const std::optional<Text>& tenth = {}) {
    QStringList columns = columnsFor({""}, bench.places(), {"time", "after start", "cores busy", "memory"});
    if (tenth)
        columns << "cpu, 10× the text: time" << "memory";
    printHeader(caption, columns);
    for (const Case& work : cases) {
        QStringList cells{work.name};
        std::vector<ProcessTiming> timings;
        for (const Place& place : bench.places()) {
            const ProcessTiming& timing = timings.emplace_back(bench.timeProcess(work, place));
            cells << timeText(timing.seconds) << speedText(timing.speed) << figure(timing.cpuSeconds / timing.seconds)
                  << sizeText(timing.peakBytes);
        }
        if (tenth) {
            Case smaller = work;
            smaller.text = *tenth;
            const ProcessTiming less = bench.timeProcess(smaller, {});
            cells << tenfoldTime(*tenth, less, work.text, timings.front())
                  << ratioText(timings.front().peakBytes / less.peakBytes);
        }
        printRow(cells);
    }
}

Case commandCase(const QString& command, const Text& text, const Dictionary& dictionary,
                 const QString& mode = "longest") {
    const QString entries = dictionary.path.isEmpty() ? "built-in" : QString::number(dictionary.words.size());
    return {'`' + command + "`, " + entries, text, dictionary, mode, {}, command.split(' ')};
}

Case with(Case work, const QStringList& rules) {
    work.name += ", `" + rules.front() + '`';
    work.rules = rules;
    return work;
}

/// A row for each text: what each backend takes, how `auto` compares, and how each grew from the row before.
void printBySize(Bench& bench, const QString& caption, const std::vector<Text>& texts,
                 const std::function<Usage(const Case&, Place)>& time) {
    printHeader(caption, columnsFor({"text"}, bench.places(), {"time", "speed", "10×: time", "memory"})
                             << "auto" << "auto ÷ best");
    std::map<Backend, Usage> before;
    for (const Text& text : texts) {
        const Case work{"count", text, bench.inputs().large()};
        const bool isLast = &text == &texts.back() && texts.size() > 1;
        QStringList cells{sizeText(text.bytes)};
        double best = std::numeric_limits<double>::max();
        for (const Place& place : bench.places()) {
            const Usage usage = time(work, place);
            cells << timeText(usage.seconds) << speedText(text.bytes / usage.seconds)
                  << (isLast ? tenfoldTime(texts.end()[-2], before[place.backend], text, usage) : "")
                  << (usage.peakBytes > 0 ? sizeText(usage.peakBytes) : "");
            before[place.backend] = usage;
            best = std::min(best, usage.seconds);
        }
        const double chosen = time(work, {Backend::Auto}).seconds;
        printRow(cells << timeText(chosen) << ratioText(chosen / best));
    }
}

} // namespace

void timeSizes(Bench& bench) {
    const double largest = bench.largestBytes();
    std::vector sizes{1e3, 1e6, bench.inputs().corpus().bytes, largest / 100, largest / 30, largest / 10, largest};
    std::ranges::sort(sizes);
    std::vector<Text> texts;
    for (const double bytes : sizes)
        if (bytes <= largest && (texts.empty() || bytes > 2 * texts.back().bytes))
            texts.push_back(bench.inputs().standard(bytes));

    printBySize(bench, "`hansift count --exact` with the large dictionary, the whole process.", texts,
                [&](const Case& work, Place place) { return bench.timeProcess(work, place); });
    for (const Output output : {Output::Totals, Output::Spans})
        printBySize(bench,
                    output == Output::Totals ? "The same through a warm Engine."
                                             : "Through a warm Engine, with every match taken to the host.",
                    texts, [&](const Case& work, Place place) {
                        return Usage{work.text.bytes / bench.engineSpeed(work, place, output)};
                    });
}

void timeModes(Bench& bench) {
    Inputs& inputs = bench.inputs();
    const auto caseOf = [&](const QString& mode, const Dictionary& dictionary, double bytes) {
        return Case{QString("`%1`, %2").arg(mode).arg(dictionary.words.size()), bench.textFor(mode, bytes), dictionary,
                    mode};
    };

    const double once = inputs.corpus().bytes;
    const double often = std::max(once, bench.largestBytes() / 10);
    printHeader("Counting through a warm Engine: the corpus on one thread, else about " + sizeText(often) + '.',
                columnsFor({""}, bench.oneThreadAndPlaces(), {"`--exact`", "default rules"}));
    for (const Dictionary& dictionary : {inputs.large(), inputs.small()}) {
        for (const QString mode : modes) {
            QStringList cells{caseOf(mode, dictionary, once).name};
            for (const Place& place : bench.oneThreadAndPlaces()) {
                Case work = caseOf(mode, dictionary, place.threads == 1 ? once : often);
                cells << speedText(bench.engineSpeed(work, place));
                work.rules.clear();
                cells << speedText(bench.engineSpeed(work, place));
            }
            printRow(cells);
        }
    }
    std::vector<Case> cases;
    cases.reserve(modes.size());
    for (const QString mode : modes)
        cases.push_back(caseOf(mode, inputs.large(), bench.largestBytes()));
    printProcesses(bench, "`hansift count --exact` on about " + sizeText(bench.largestBytes()) + '.', cases);
}

void timeCommands(Bench& bench) {
    Inputs& inputs = bench.inputs();
    const Text& text = inputs.standard(bench.largestBytes() / 10);
    const Dictionary& large = inputs.large();
    const Dictionary& small = inputs.small();
    Case piped = commandCase("count -", text, large);
    piped.command = {"count"};
    piped.isPiped = true;
    printProcesses(bench, "Each command and its number of entries, on " + sizeText(text.bytes) + ", to /dev/null.",
                   {commandCase("count", text, large), piped, with(commandCase("count", text, large), {"--join-lines"}),
                    with(commandCase("count", text, large), {"--allow", small.path}),
                    commandCase("count --by file", text, large), commandCase("count --unmatched", text, small),
                    commandCase("match", text, small), commandCase("match --context 10", text, small),
                    commandCase("match", text, large), commandCase("split", text, large, "segment"),
                    with(commandCase("coverage", text, {}, "segment"), {"--known", small.path}),
                    commandCase("pinyin", text, {}, "segment")},
                   inputs.standard(bench.largestBytes() / 100));
}

void timeExports(Bench& bench) {
    Inputs& inputs = bench.inputs();
    const Text& text = inputs.standard(std::min(inputs.corpus().bytes, bench.largestBytes() / 10));
    std::vector<Case> cases;
    const auto add = [&](Case work) {
        work.command << "-o" << inputs.folder().path("export");
        cases.push_back(work);
    };
    for (const QString format : {"table", "tsv", "csv", "jsonl", "xlsx", "html"})
        add(commandCase("match --format " + format, text, inputs.small()));
    add(commandCase("count --format xlsx", text, inputs.large()));
    add(with(commandCase("coverage --unknown --format anki", text, {}, "segment"), {"--known", inputs.small().path}));
    add(commandCase("pinyin --format html", text, {}, "segment"));
    printProcesses(bench, "Each export of " + sizeText(text.bytes) + ", to a file.", cases);
}

void timeFiles(Bench& bench) {
    constexpr u32 count = 20'000;
    Inputs& inputs = bench.inputs();
    const Text files = inputs.smallFiles(count, std::llround(std::clamp(bench.largestBytes() / count, 1e2, 1e5)));
    const Dictionary terms = inputs.dictionary(300);
    printProcesses(bench, QString("%1 files, of %2 together.").arg(count).arg(sizeText(files.bytes)),
                   {commandCase("count", files, terms), commandCase("count --by file", files, terms),
                    commandCase("count --matrix", files, terms), commandCase("count --by file", files, inputs.large()),
                    with(commandCase("coverage", files, {}, "segment"), {"--known", inputs.small().path})},
                   Text{files.path + "/0", files.content, 1, files.bytes / 10});
}

} // namespace hansift::bench
