#pragma once

#include "tools/dictionary/evidence.h"

namespace hansift::recipe {

/// How much each thing counts when a polyphone is read: the candidate with the highest sum wins.
struct Weights {
    std::map<std::string, double> ofEvidence;
    std::map<PolyphoneFeature, Shares> ofFeatures;

    /// Adds those of a file. A line is either "EVIDENCE WEIGHT" or "CHARACTERS READING KIND VALUES WEIGHT", which
    /// holds for each of the characters and each of the values.
    void add(const QString& path, const Evidence& evidence);
    /// As add() reads them.
    std::string toText(const Evidence& evidence) const;
};

/// Gives `phonetics` the scores of its polyphones and clues.
void weigh(Phonetics& phonetics, const Evidence& evidence, const Weights& weights);

} // namespace hansift::recipe
