#pragma once

#include "app/lexicon/builtin.h"
#include "tools/dictionary/weights.h"

namespace hansift::recipe {

/// A sentence in which someone has given one character its reading.
struct Example {
    std::string sentence;
    u32 offset;
    std::string reading; ///< With its tone mark.
};

/// The two files of a part of the CPP data set.
std::vector<Example> readExamples(const QString& sentences, const QString& labels);

/// By logistic regression. Only the kinds of evidence, a polyphone's place in its word and the parts of speech around
/// it get weights, so nothing of a sentence's wording is kept.
Weights fitWeights(std::span<const Example> examples, const Builtin& dictionary, const Evidence& evidence);

} // namespace hansift::recipe
