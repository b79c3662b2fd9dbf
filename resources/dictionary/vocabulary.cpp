#include "resources/dictionary/vocabulary.h"

#include "app/text/strings.h"

#include <unordered_map>

namespace hansift::recipe {

std::vector<Headword> gatherVocabulary(const QDir& sources) {
    std::unordered_map<std::string, Headword> words;
    const auto add = [&words](const std::string& spelling, const std::string& simplified) -> Headword& {
        return words.try_emplace(spelling, Headword{spelling, simplified}).first->second;
    };
    for (const auto& [traditional, simplified, sense] : readCedict(sources)) {
        add(simplified, simplified).senses.push_back(sense);
        if (traditional != simplified)
            add(traditional, simplified).senses.push_back(sense);
    }
    for (const auto& [character, sense] : readUnihan(sources)) {
        std::vector<Sense>& senses = add(character, character).senses;
        if (senses.empty())
            senses.push_back(sense);
        std::ranges::stable_partition(senses, [&sense](const Sense& other) { return other.pinyin == sense.pinyin; });
    }
    for (const JiebaWord& word : readJieba(sources)) {
        add(word.simplified, word.simplified).frequency = word.frequency;
        for (const std::string& traditional : word.traditional)
            add(traditional, word.simplified);
    }
    std::vector<Headword> vocabulary;
    for (const auto& [spelling, word] : words)
        if (strings::hasHan(spelling))
            vocabulary.emplace_back(word).frequency = std::max(word.frequency, words.at(word.simplified).frequency);
    std::ranges::sort(vocabulary, [](const Headword& a, const Headword& b) {
        return std::tie(b.frequency, a.spelling) < std::tie(a.frequency, b.spelling);
    });
    return vocabulary;
}

} // namespace hansift::recipe
