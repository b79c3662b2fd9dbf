#include "tests/bench/speed/markdown.h"
#include "tests/bench/speed/sections.h"

#include <QCoreApplication>
#include <QFile>
#include <QStandardPaths>

namespace hansift::bench {
namespace {

constexpr const char* jiebaScript = R"(
import sys, time, jieba
jieba.set_dictionary(sys.argv[1])
jieba.initialize()
text = open(sys.argv[2], encoding="utf-8").read()
start = time.perf_counter()
count = sum(1 for _ in jieba.cut(text, HMM=False))
print(count, time.perf_counter() - start)
)";

std::vector<Peer> installedPeers() {
    std::vector<Peer> peers;
    QStringList missing;
    const auto add = [&](bool isInstalled, const Peer& peer) {
        if (isInstalled)
            peers.push_back(peer);
        else
            missing << peer.name;
    };
    add(!QStandardPaths::findExecutable("rg").isEmpty(),
        {"ripgrep", "longest", {"rg", "--no-config", "-j1", "--count-matches", "-F", "-f", "{words}", "{text}"}});
    // It takes minutes to compile a large dictionary.
    const QString hyperscan = QCoreApplication::applicationDirPath() + "/hyperscan_peer";
    add(QFile::exists(hyperscan),
        {.name = "Hyperscan", .mode = "all", .command = {hyperscan, "{words}", "{text}"}, .takesLarge = false});
    add(QFile::exists("/usr/lib/python3/dist-packages/jieba"),
        {.name = "jieba",
         .mode = "segment",
         .command = {"/usr/bin/python3", "-c", jiebaScript, "{dictionary}", "{text}"},
         .takesSmall = false,
         .isSlow = true});
    if (!missing.empty())
        printParagraph("Not installed, and skipped: " + missing.join(", ") + '.');
    return peers;
}

void printPeer(Bench& bench, const Peer& peer, const Dictionary& dictionary) {
    Inputs& inputs = bench.inputs();
    const Case work{peer.name, bench.textFor(peer.mode, peer.isSlow ? 1e6 : inputs.corpus().bytes), dictionary,
                    peer.mode};
    // A matcher that takes the first word that fits then takes the longest.
    QByteArrayList words = dictionary.words;
    std::ranges::stable_sort(words, std::greater(), &QByteArray::size);
    QStringList command = peer.command;
    command.replaceInStrings("{words}", inputs.plainList("longest first", words).path)
        .replaceInStrings("{dictionary}", dictionary.path)
        .replaceInStrings("{text}", work.text.path);

    const Usage theirs = fastestOf([&] { return runProgram(command, Listening::ToBoth); });
    const ProcessTiming ours = bench.timeProcess(work, oneThread);
    const QStringList said = theirs.output.simplified().split(' ');
    if (peer.mode != "segment")
        bench.check(work, peer.name, said.front().toULongLong());
    QStringList cells{QString("%1, `%2`, %3").arg(peer.name, peer.mode).arg(words.size()),
                      sizeText(work.text.bytes),
                      said.front(),
                      timeText(theirs.seconds),
                      timeText(ours.seconds),
                      ratioText(theirs.seconds / ours.seconds)};
    if (said.size() < 2)
        return printRow(cells << "" << "" << "");
    const double theirSpeed = work.text.bytes / said[1].toDouble();
    const double ourSpeed = bench.engineSpeed(work, oneThread);
    printRow(cells << speedText(theirSpeed) << speedText(ourSpeed) << ratioText(ourSpeed / theirSpeed));
}

} // namespace

void timePeers(Bench& bench, const std::vector<Peer>& others) {
    std::vector<Peer> peers = installedPeers();
    peers.insert(peers.end(), others.begin(), others.end());
    printHeader("One thread each, against `--exact`: the whole process, and matching alone where the peer times it.",
                {"peer", "text", "its count", "its process", "ours", "ratio", "its matching", "ours", "ratio"});
    for (const Peer& peer : peers) {
        if (peer.takesLarge)
            printPeer(bench, peer, bench.inputs().large());
        if (peer.takesSmall &&
            peer.mode != "words") // The text is split into the large one's words, so none falls back.
            printPeer(bench, peer, bench.inputs().small());
    }
}

} // namespace hansift::bench
