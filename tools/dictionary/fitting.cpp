#include "tools/dictionary/fitting.h"

#include "app/base/failure.h"
#include "app/base/strings.h"
#include "app/language/reading_resolver.h"
#include "app/syllables/syllables.h"

#include <cmath>
#include <numeric>
#include <random>

namespace hansift::recipe {
namespace {

using namespace strings;

constexpr int rounds = 8;
constexpr double rate = 0.5;
/// Smaller weights are not worth their line.
constexpr double leastWeight = 0.25;

/// A weight while it is being fitted by AdaGrad.
struct Parameter {
    double weight = 0;
    double squaredSteps = 0.1;

    void step(double gradient) {
        squaredSteps += gradient * gradient;
        weight += rate * gradient / std::sqrt(squaredSteps);
    }
};

struct Term {
    Parameter* parameter;
    Shares values;
};

struct Case {
    std::vector<Term> terms;
    std::size_t candidates;
    std::size_t answer;
};

/// How fast a clue's own weights move; 0 for the kinds that get none.
double paceOf(PolyphoneFeature::Kind kind) {
    constexpr std::array<double, PolyphoneFeature::KindCount> paces{1, 0.5, 0.5, 0.5};
    return paces[kind];
}

class Fitter {
public:
    Fitter(const Builtin& dictionary, const Evidence& evidence) : m_dictionary(dictionary), m_evidence(evidence) {}

    /// An example teaches nothing if a word settles its character, or if its reading is no candidate.
    void add(const Example& example) {
        ReadingResolver resolver(m_dictionary, example.sentence);
        resolver.addTextUpTo(static_cast<u32>(example.sentence.size()));
        for (const ReadingResolver::Open open : resolver.open()) {
            const char32_t polyphone = resolver.polyphoneOf(open).simplified;
            const auto answer = m_evidence.placeOf(polyphone, example.reading);
            if (resolver.startOf(open) != example.offset || !answer)
                continue;
            Case& added = m_cases.emplace_back(Case{{}, m_evidence.candidatesOf(polyphone).size(), *answer});
            for (u32 kind = 0; kind < PolyphoneFeature::KindCount; ++kind)
                addTerms(resolver.featureOf(open, static_cast<PolyphoneFeature::Kind>(kind)), added);
        }
    }

    Weights fit() && {
        std::minstd_rand random; // Unlike std::shuffle, this is the same in every library.
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t left = m_cases.size(); left != 0; --left) {
                std::swap(m_cases[left - 1], m_cases[random() % left]);
                learn(m_cases[left - 1]);
            }
        }
        Weights weights;
        for (const auto& [name, parameter] : m_ofEvidence)
            weights.ofEvidence[name] = rounded(parameter.weight);
        for (const auto& [feature, parameters] : m_ofClues) {
            // Only differences count, so the least is made 0 and needs no line.
            const auto used = std::span(parameters).first(m_evidence.candidatesOf(feature.polyphone()).size());
            const double least = std::ranges::min(used, {}, &Parameter::weight).weight;
            for (std::size_t i = 0; i < used.size(); ++i)
                if (const double weight = (used[i].weight - least) * paceOf(feature.kind()); weight >= leastWeight)
                    weights.ofFeatures[feature][i] = rounded(weight);
        }
        return weights;
    }

private:
    static double rounded(double weight) { return std::round(weight * 10) / 10; }

    void addTerms(PolyphoneFeature feature, Case& to) {
        if (const auto found = m_evidence.findings().find(feature); found != m_evidence.findings().end())
            for (const auto& [name, shares] : found->second)
                to.terms.push_back({&m_ofEvidence[name], shares});
        for (std::size_t i = 0; i < to.candidates && paceOf(feature.kind()) != 0; ++i)
            to.terms.emplace_back(Term{&m_ofClues[feature][i]}).values[i] = paceOf(feature.kind());
    }

    static void learn(const Case& example) {
        Shares errors{};
        for (std::size_t i = 0; i < example.candidates; ++i) {
            for (const auto& [parameter, values] : example.terms)
                errors[i] += parameter->weight * values[i];
            errors[i] = std::exp(errors[i]);
        }
        const double total = std::accumulate(errors.begin(), errors.end(), 0.0);
        for (std::size_t i = 0; i < example.candidates; ++i)
            errors[i] = (i == example.answer ? 1 : 0) - errors[i] / total;
        for (const auto& [parameter, values] : example.terms)
            parameter->step(std::inner_product(errors.begin(), errors.end(), values.begin(), 0.0));
    }

    const Builtin& m_dictionary;
    const Evidence& m_evidence;
    std::map<std::string, Parameter> m_ofEvidence;
    std::map<PolyphoneFeature, std::array<Parameter, maxCandidates>> m_ofClues;
    std::vector<Case> m_cases;
};

} // namespace

std::vector<Example> readExamples(const QString& sentences, const QString& labels) {
    const std::string marked = readFile(sentences);
    const std::string readings = readFile(labels);
    std::vector<Example> examples;
    Lines nextReading(readings);
    for (Lines lines(marked); const auto line = lines.next();) {
        const auto reading = nextReading.next();
        if (!reading || !contains(*line, "▁"))
            throw Failure(QString("Line %1 of %2 lacks its mark or its label.").arg(lines.number()).arg(sentences));
        examples.push_back({replaced(*line, "▁", ""), static_cast<u32>(line->find("▁")), normalizePinyin(*reading)});
    }
    return examples;
}

Weights fitWeights(std::span<const Example> examples, const Builtin& dictionary, const Evidence& evidence) {
    Fitter fitter(dictionary, evidence);
    for (const Example& example : examples)
        fitter.add(example);
    return std::move(fitter).fit();
}

} // namespace hansift::recipe
