#include "app/io/encoding.h"
#include "tests/bench/speed/markdown.h"
#include "tests/bench/speed/packaging.h"
#include "tests/bench/speed/sections.h"

namespace hansift::bench {
namespace {

void timeDictionarySizes(Bench& bench) {
    Inputs& inputs = bench.inputs();
    const Text& text = inputs.standard(bench.largestBytes() / 10);
    const Usage idle = fastestOf([] { return runProgram({Bench::program(), "--version"}, Listening::ToErrors); });
    printParagraph("`hansift --version` takes " + timeText(idle.seconds) + " and " + sizeText(idle.peakBytes) + '.');
    printHeader("`hansift count` of 1 kB, and a warm Engine on " + sizeText(text.bytes) + '.',
                columnsFor({"entries"}, bench.places(), {"1 kB", "of that, dictionary", "memory", "Engine"}));
    for (const Dictionary& dictionary :
         {Dictionary{}, inputs.dictionary(10), inputs.small(), inputs.large(), inputs.dictionary(3'000'000)}) {
        const QString name = dictionary.path.isEmpty() ? "built-in" : QString::number(dictionary.words.size());
        QStringList cells{name};
        for (const Place& place : bench.places()) {
            const ProcessTiming start =
                bench.timeProcess({name, inputs.standard(1e3), dictionary, "longest", {}}, place);
            cells << timeText(start.seconds) << timeText(start.dictionarySeconds) << sizeText(start.peakBytes)
                  << speedText(bench.engineSpeed({name, text, dictionary, "longest", {}}, place));
        }
        printRow(cells);
    }
}

void timeDictionaryFormats(Bench& bench) {
    Inputs& inputs = bench.inputs();
    QByteArrayList words = inputs.large().words;
    words.removeIf([](const QByteArray& word) { return hanOf(word) != word; });
    printHeader(QString("Reading and building %1 entries in each format.").arg(words.size()),
                {"file", "size", "dictionary", "memory"});
    for (const auto& [name, bytes] : dictionaryFiles(words)) {
        const Dictionary dictionary{inputs.folder().write(name, bytes), "Han words"};
        const ProcessTiming timing = bench.timeProcess({name, inputs.standard(1e6), dictionary}, {});
        printRow({name, sizeText(static_cast<double>(bytes.size())), timeText(timing.dictionarySeconds),
                  sizeText(timing.peakBytes)});
    }
}

/// One file alone, and a folder of its copies.
void printFormat(Bench& bench, const QString& name, const QByteArray& bytes, const Text& plain, u64 copies) {
    const test::ScratchFolder folder;
    Case work{name, plain, bench.inputs().large()};
    for (u64 copy = 0; copy < copies; ++copy)
        work.text.path = folder.write(QString::number(copy) + '-' + name, bytes);
    QStringList cells{name, speedText(bench.engineSpeed(work, oneThread))};
    work.text = {folder.path(), plain.content, copies, plain.bytes * static_cast<double>(copies)};
    for (const Place& place : bench.places())
        cells << speedText(bench.engineSpeed(work, place));
    const ProcessTiming timing = bench.timeProcess(work, {});
    printRow(cells << timeText(timing.seconds) << figure(timing.cpuSeconds / timing.seconds)
                   << sizeText(timing.peakBytes));
}

} // namespace

void timeDictionaries(Bench& bench) {
    timeDictionarySizes(bench);
    timeDictionaryFormats(bench);
}

void timeFormats(Bench& bench) {
    Inputs& inputs = bench.inputs();
    const QByteArray prose = hanOf(firstLines(inputs.corpusBytes(), 2'000'000), u"，。\n");
    const Text plain = inputs.repeated("prose", prose);
    const auto copies = static_cast<u64>(std::clamp(bench.largestBytes() / 20 / plain.bytes, 2.0, 200.0));
    printHeader(
        QString("Counting %1 of text in each encoding and format through a warm Engine, alone and as a folder of "
                "%2. Speeds are of UTF-8.")
            .arg(sizeText(plain.bytes))
            .arg(copies),
        columnsFor({"file", "alone, one thread"}, bench.places(), {"folder"})
            << "`hansift` on cpu" << "cores busy" << "memory");
    for (const auto& [name, bytes] : textFiles(prose))
        printFormat(bench, name, bytes, plain, copies);

    // Big5 lacks many characters, so it is held against what is left of the text.
    const QByteArray big5 = test::encoded(traditional(prose), "Big5").replace('\x1A', "");
    std::string left;
    convertToUtf8(Encoding::Big5, big5.toStdString(), true, left);
    const Text twin = inputs.repeated("traditional prose", QByteArray::fromStdString(left));
    bench.engineSpeed({"big5 as UTF-8", twin, inputs.large()}, {});
    printFormat(bench, "big5.txt", big5, twin, copies);
}

void timeOddTexts(Bench& bench) {
    Inputs& inputs = bench.inputs();
    const std::span<const Place> places = bench.oneThreadAndPlaces();
    printHeader(
        "How many times as long a byte takes as one of the corpus, counting through a warm Engine with the large "
        "dictionary.",
        columnsFor({"text"}, places, {modes.begin(), modes.end()}));
    const auto speedsOn = [&](const Text& text) {
        std::vector<double> speeds;
        for (const Place& place : places)
            for (const QString mode : modes)
                speeds.push_back(bench.engineSpeed({text.content, text, inputs.large(), mode, {}}, place));
        return speeds;
    };
    const std::vector<double> standard = speedsOn(inputs.corpus());
    for (const auto& [name, oddity] :
         {std::pair("English", Oddity::English), std::pair("traditional", Oddity::Traditional),
          std::pair("mixed with code", Oddity::Code), std::pair("no punctuation", Oddity::NoPunctuation),
          std::pair("one letter repeated", Oddity::OneLetter),
          std::pair("one character repeated", Oddity::OneCharacter)}) {
        QStringList cells{name};
        for (std::size_t index = 0; const double speed : speedsOn(inputs.repeated(name, inputs.odd(oddity))))
            cells << ratioText(standard[index++] / speed);
        printRow(cells);
    }
}

} // namespace hansift::bench
