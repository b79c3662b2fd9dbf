// How well the built-in dictionary reads polyphones and splits words. docs/pinyin.md gives the method.
//   accuracy_bench CPP.sent CPP.lb [SPLIT_TEXT...]

#include "app/base/failure.h"
#include "app/base/strings.h"
#include "app/language/pronouncer.h"
#include "app/language/tokens.h"
#include "tools/dictionary/assembly.h"
#include "tools/dictionary/fitting.h"
#include "tools/dictionary/program.h"

#include <iostream>
#include <set>

namespace hansift::recipe {
namespace {

using namespace strings;

constexpr std::size_t foldCount = 10;

/// A sentence that is there for several characters stays in one fold.
std::size_t foldOf(const Example& example) {
    return qChecksum(QByteArrayView(example.sentence)) % foldCount;
}

std::size_t countRight(std::span<const Example> examples, Builtin dictionary, const Evidence& evidence,
                       const Weights& weights) {
    weigh(dictionary.phonetics, evidence, weights);
    const Pronouncer pronouncer(lexiconOf(dictionary), Mode::Segment);
    return std::ranges::count_if(examples, [&pronouncer](const Example& example) {
        const auto characters = pronouncer.read({.content = example.sentence});
        const auto marked = std::ranges::find(characters, example.offset, &PronouncedCharacter::start);
        return marked != characters.end() && pronouncer.spell(marked->sound) == example.reading;
    });
}

void crossValidate(std::span<const Example> examples, const Builtin& dictionary, const Evidence& evidence) {
    std::size_t fittedOnly = 0;
    std::size_t withGrammar = 0;
    for (std::size_t fold = 0; fold < foldCount; ++fold) {
        std::vector<Example> seen;
        std::vector<Example> unseen;
        for (const Example& example : examples)
            (foldOf(example) == fold ? unseen : seen).push_back(example);
        Weights weights = fitWeights(seen, dictionary, evidence);
        fittedOnly += countRight(unseen, dictionary, evidence, weights);
        weights.add(RECIPE_FOLDER "/grammar_weights.txt", evidence);
        withGrammar += countRight(unseen, dictionary, evidence, weights);
    }
    const auto percent = [&](std::size_t right) {
        return 100.0 * static_cast<double>(right) / static_cast<double>(examples.size());
    };
    std::cout << "Polyphones, " << examples.size() << " in " << foldCount << " folds: " << percent(withGrammar)
              << "% right; " << percent(fittedOnly) << "% by the fitted weights alone\n";
}

/// Of the pieces against the words of a text that has a space between them.
double wordF1(const std::string& spaced, const Table& table) {
    std::string text;
    std::set<std::pair<std::size_t, std::size_t>> words;
    for (Lines lines(spaced); auto line = lines.next(); text += '\n') {
        while (!line->empty()) {
            const std::string_view word = takeUntil(*line, " ");
            words.emplace(text.size(), word.size());
            text += word;
        }
    }
    std::vector<Span> matches;
    Scanner(table, Mode::Segment).find({text}, matches);
    std::size_t pieces = 0;
    std::size_t right = 0;
    forEachToken({.content = text, .matches = matches}, table.trie(), [&](const Token& piece) {
        pieces += piece.kind == Token::Kind::WhiteSpace ? 0 : 1;
        right += words.count({piece.text.data() - text.data(), piece.text.size()});
    });
    return 2.0 * static_cast<double>(right) / static_cast<double>(pieces + words.size());
}

void run(const QStringList& files) {
    if (files.size() < 2)
        throw Failure("Usage: accuracy_bench CPP.sent CPP.lb [SPLIT_TEXT...]");
    const Vocabulary vocabulary = gatherVocabulary(QDir(SOURCES_FOLDER), QDir(RECIPE_FOLDER));
    const Evidence evidence(vocabulary);
    const Builtin dictionary = assemble(vocabulary, evidence);
    std::cout.precision(4);
    crossValidate(readExamples(files[0], files[1]), dictionary, evidence);
    for (const QString& file : files.sliced(2))
        std::cout << "Word F1, " << file.toStdString() << ": " << wordF1(readFile(file), dictionary.index.table)
                  << '\n';
}

} // namespace
} // namespace hansift::recipe

int main(int argc, char** argv) {
    return hansift::recipe::runProgram(hansift::recipe::run, argc, argv);
}
