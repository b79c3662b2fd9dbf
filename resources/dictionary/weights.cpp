#include "resources/dictionary/weights.h"

#include "app/failure.h"
#include "app/text/strings.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>

namespace hansift::recipe {
namespace {

using namespace strings;

constexpr std::array<std::string_view, Clue::KindCount> kindNames{
    "always", "place", "tag-before", "tag-after", "second-tag-after", "before", "after", "preposition"};
constexpr short pointsPerWeight = 100;
/// Far below any sum of weights, and far above what overflows.
constexpr short impossible = -150 * pointsPerWeight;

using ScoresByClue = std::map<Clue, Scores>;

ScoresByClue sumUp(const Evidence& evidence, const Weights& weights) {
    std::map<Clue, Shares> sums = weights.ofClues;
    for (const auto& [clue, findings] : evidence.findings())
        for (const auto& [name, shares] : findings)
            if (const auto weight = weights.ofEvidence.find(name); weight != weights.ofEvidence.end())
                for (std::size_t i = 0; i < maxCandidates; ++i)
                    sums[clue][i] += weight->second * shares[i];
    ScoresByClue scores;
    for (const auto& [clue, sum] : sums)
        std::ranges::transform(sum, scores[clue].begin(),
                               [](double weight) { return static_cast<short>(std::lround(weight * pointsPerWeight)); });
    return scores;
}

auto cluesOf(const ScoresByClue& scores, char32_t polyphone) {
    return std::ranges::subrange(scores.upper_bound({polyphone, Clue::Always}),
                                 scores.lower_bound({polyphone, Clue::KindCount}));
}

/// None if no clues together can outweigh the favourite, which spares the commonest characters all looking up.
u32 kindsThatMatter(const Polyphone& polyphone, const ScoresByClue& scores) {
    const auto favourite = std::ranges::max_element(polyphone.scores) - polyphone.scores.begin();
    u32 kinds = 0;
    bool canChange = false;
    for (std::ptrdiff_t rival = 0; rival < std::ssize(polyphone.scores); ++rival) {
        std::array<int, Clue::KindCount> gains{};
        for (const auto& [clue, more] : cluesOf(scores, polyphone.simplified)) {
            gains[clue.kind()] = std::max(gains[clue.kind()], more[rival] - more[favourite]);
            kinds |= 1U << clue.kind();
        }
        const int best = std::accumulate(gains.begin(), gains.end(), int{polyphone.scores[rival]});
        canChange = canChange || (rival != favourite && best >= polyphone.scores[favourite]);
    }
    return canChange ? kinds : 0;
}

} // namespace

void Weights::add(const QString& path, const Evidence& evidence) {
    for (const std::vector<std::string>& fields : readFields(path)) {
        bool isNumber = false;
        const double weight = toQString(fields.back()).toDouble(&isNumber);
        if (!isNumber)
            throw Failure(path + toQString(": " + fields.back() + " is no weight."));
        if (fields.size() == 2) {
            ofEvidence[fields[0]] += weight;
            continue;
        }
        for (const char32_t polyphone : codePointsOf(fields[0])) {
            const auto place = evidence.placeOf(polyphone, fields.at(1));
            const auto kind = static_cast<Clue::Kind>(std::ranges::find(kindNames, fields.at(2)) - kindNames.begin());
            if (fields.size() != 5 || !place || kind == Clue::KindCount)
                throw Failure(path + toQString(": a line on " + fields[0] + " " + fields[1] + " makes no sense."));
            for (const char32_t value : codePointsOf(fields[3]))
                ofClues[{polyphone, kind, kind == Clue::Always ? 0 : value}][*place] += weight;
        }
    }
}

std::string Weights::toText(const Evidence& evidence) const {
    const auto ending = [](double weight) { return ' ' + QString::number(weight, 'f', 1).toStdString() + '\n'; };
    std::string text;
    for (const auto& [name, weight] : ofEvidence)
        text += name + ending(weight);
    for (const auto& [clue, shares] : ofClues) {
        const auto candidates = evidence.candidatesOf(clue.polyphone());
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (shares[i] == 0)
                continue;
            appendCodePoint(text, clue.polyphone());
            text.append(" ").append(candidates[i]).append(" ").append(kindNames[clue.kind()]).append(" ");
            appendCodePoint(text, clue.kind() == Clue::Always ? '.' : clue.value());
            text += ending(shares[i]);
        }
    }
    return text;
}

void weigh(Phonetics& phonetics, const Evidence& evidence, const Weights& weights) {
    const ScoresByClue scores = sumUp(evidence, weights);
    std::vector polyphones(phonetics.polyphones.begin(), phonetics.polyphones.end());
    ScoresByClue needed;
    for (Polyphone& polyphone : polyphones) {
        const auto always = scores.find({polyphone.simplified, Clue::Always});
        polyphone.scores = always == scores.end() ? Scores{} : always->second;
        for (std::size_t i = 0; i < maxCandidates; ++i)
            if (Sound{polyphone.sounds[i]} == Sound::None)
                polyphone.scores[i] = impossible;
        polyphone.clueKinds = kindsThatMatter(polyphone, scores);
        if (const auto clues = cluesOf(scores, polyphone.simplified); polyphone.clueKinds != 0)
            needed.insert(clues.begin(), clues.end());
    }
    std::vector<ClueScores> table(std::bit_ceil(2 * needed.size() + 1));
    for (const auto& [clue, more] : needed)
        table[clue.placeIn(table)] = {clue.key(), more};
    phonetics.polyphones = FlatArray(std::move(polyphones));
    phonetics.clues = FlatArray(std::move(table));
}

} // namespace hansift::recipe
