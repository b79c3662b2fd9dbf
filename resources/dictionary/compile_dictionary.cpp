// Compiles the built-in dictionary: hansift-compile-dictionary SOURCES OUTPUT

#include "app/dictionary/builtin.h"
#include "resources/dictionary/vocabulary.h"

#include <iostream>

using namespace hansift;
using namespace hansift::recipe;

int main(int argc, char** argv) try {
    if (argc != 3)
        throw std::invalid_argument("Usage: hansift-compile-dictionary SOURCES OUTPUT");
    WordList::Builder builder;
    for (const Headword& word : gatherVocabulary(QDir(argv[1]))) {
        if (word.senses.empty())
            builder.add({word.spelling, word.frequency});
        for (const Sense& sense : word.senses)
            builder.add({word.spelling, word.frequency, sense.pinyin, sense.gloss});
    }
    const WordList rows = std::move(builder).finish();
    writeBuiltin({rows, Lexicon({List{.file = {rows}}}, {}).index()}, argv[2]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
