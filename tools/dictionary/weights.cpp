#include "tools/dictionary/weights.h"

#include "app/base/failure.h"
#include "app/base/strings.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>

namespace hansift::recipe {
namespace {

using namespace strings;

constexpr std::array<std::string_view, PolyphoneFeature::KindCount> kindNames{
    "always", "place", "tag-before", "tag-after", "second-tag-after", "before", "after", "preposition"};
constexpr short pointsPerWeight = 100;
/// Far below any sum of weights, and far above what overflows.
constexpr short impossible = -150 * pointsPerWeight;

using ScoresByFeature = std::map<PolyphoneFeature, Scores>;

ScoresByFeature sumUp(const Evidence& evidence, const Weights& weights) {
    std::map<PolyphoneFeature, Shares> sums = weights.ofFeatures;
    for (const auto& [feature, findings] : evidence.findings())
        for (const auto& [name, shares] : findings)
            if (const auto weight = weights.ofEvidence.find(name); weight != weights.ofEvidence.end())
                for (std::size_t i = 0; i < maxCandidates; ++i)
                    sums[feature][i] += weight->second * shares[i];
    ScoresByFeature scores;
    for (const auto& [feature, sum] : sums)
        std::ranges::transform(sum, scores[feature].begin(),
                               [](double weight) { return static_cast<short>(std::lround(weight * pointsPerWeight)); });
    return scores;
}

auto featuresOf(const ScoresByFeature& scores, char32_t polyphone) {
    return std::ranges::subrange(scores.upper_bound({polyphone, PolyphoneFeature::Always}),
                                 scores.lower_bound({polyphone, PolyphoneFeature::KindCount}));
}

/// None if no clues together can outweigh the favourite, which spares the commonest characters all looking up.
u32 kindsThatMatter(const Polyphone& polyphone, const ScoresByFeature& scores) {
    const auto favourite = std::ranges::max_element(polyphone.scores) - polyphone.scores.begin();
    u32 kinds = 0;
    bool canChange = false;
    for (std::ptrdiff_t rival = 0; rival < std::ssize(polyphone.scores); ++rival) {
        std::array<int, PolyphoneFeature::KindCount> gains{};
        for (const auto& [feature, more] : featuresOf(scores, polyphone.simplified)) {
            gains[feature.kind()] = std::max(gains[feature.kind()], more[rival] - more[favourite]);
            kinds |= 1U << feature.kind();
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
            const auto kind =
                static_cast<PolyphoneFeature::Kind>(std::ranges::find(kindNames, fields.at(2)) - kindNames.begin());
            if (fields.size() != 5 || !place || kind == PolyphoneFeature::KindCount)
                throw Failure(path + toQString(": a line on " + fields[0] + " " + fields[1] + " makes no sense."));
            for (const char32_t value : codePointsOf(fields[3]))
                ofFeatures[{polyphone, kind, kind == PolyphoneFeature::Always ? 0 : value}][*place] += weight;
        }
    }
}

std::string Weights::toText(const Evidence& evidence) const {
    const auto ending = [](double weight) { return ' ' + QString::number(weight, 'f', 1).toStdString() + '\n'; };
    std::string text;
    for (const auto& [name, weight] : ofEvidence)
        text += name + ending(weight);
    for (const auto& [feature, shares] : ofFeatures) {
        const auto candidates = evidence.candidatesOf(feature.polyphone());
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (shares[i] == 0)
                continue;
            appendCodePoint(text, feature.polyphone());
            text.append(" ").append(candidates[i]).append(" ").append(kindNames[feature.kind()]).append(" ");
            appendCodePoint(text, feature.kind() == PolyphoneFeature::Always ? '.' : feature.value());
            text += ending(shares[i]);
        }
    }
    return text;
}

void weigh(Phonetics& phonetics, const Evidence& evidence, const Weights& weights) {
    const ScoresByFeature scores = sumUp(evidence, weights);
    std::vector polyphones(phonetics.polyphones.begin(), phonetics.polyphones.end());
    ScoresByFeature needed;
    for (Polyphone& polyphone : polyphones) {
        const auto always = scores.find({polyphone.simplified, PolyphoneFeature::Always});
        polyphone.scores = always == scores.end() ? Scores{} : always->second;
        for (std::size_t i = 0; i < maxCandidates; ++i)
            if (Sound{polyphone.sounds[i]} == Sound::None)
                polyphone.scores[i] = impossible;
        polyphone.featureKinds = kindsThatMatter(polyphone, scores);
        if (const auto features = featuresOf(scores, polyphone.simplified); polyphone.featureKinds != 0)
            needed.insert(features.begin(), features.end());
    }
    std::vector<FeatureScores> table(std::bit_ceil(2 * needed.size() + 1));
    for (const auto& [feature, more] : needed)
        table[feature.placeIn(table)] = {feature.key(), more};
    phonetics.polyphones = FlatArray(std::move(polyphones));
    phonetics.features = FlatArray(std::move(table));
}

} // namespace hansift::recipe
