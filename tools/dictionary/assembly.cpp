#include "tools/dictionary/assembly.h"

#include "app/base/strings.h"
#include "app/language/pronouncer.h"
#include "app/syllables/alignment.h"

#include <unordered_map>

namespace hansift::recipe {
namespace {

class PhoneticsBuilder {
public:
    PhoneticsBuilder(const Evidence& evidence, const Trie& trie) : m_evidence(evidence), m_trie(trie) {}

    /// All of them come before any entry.
    void addCharacter(char32_t character, std::span<const Sense> senses) {
        Polyphone polyphone{.simplified = m_evidence.simplified(character)};
        for (const Sense& sense : senses)
            if (const auto place = m_evidence.placeOf(polyphone.simplified, sense.pinyin))
                polyphone.sounds[*place] = static_cast<u16>(soundOf(sense.pinyin));
        if (std::ranges::count_if(polyphone.sounds, std::identity()) > 1) {
            m_soundOfCharacter[character] = CharacterSound::ofPolyphone(static_cast<u32>(m_polyphones.size()));
            m_polyphones.push_back(polyphone);
        } else if (!senses.empty()) {
            m_soundOfCharacter[character] = CharacterSound::of(soundOf(senses[0].pinyin), false);
        }
    }

    void addEntry(const Headword& word) {
        std::u32string characters = codePointsOf(word.spelling);
        std::erase_if(characters, std::not_fn(isHan));
        m_pronunciations.push_back({.firstCharacter = static_cast<u32>(m_characterSounds.size()),
                                    .characterCount = static_cast<u8>(characters.size()),
                                    .tag = word.tag,
                                    .hasOwnReading = !word.senses.empty() && !word.senses[0].pinyin.empty()});
        for (std::size_t i = 0; i < characters.size(); ++i) {
            const bool isGiven = i < word.syllables.size() && !word.syllables[i].empty();
            m_characterSounds.push_back(isGiven ? characterSoundOf(word.syllables[i])
                                                : m_soundOfCharacter[characters[i]]);
            m_simplified[m_trie.symbolOf(characters[i]).code()] = m_evidence.simplified(characters[i]);
        }
    }

    Phonetics finish() && {
        return {FlatArray(std::move(m_syllables)), FlatArray(std::move(m_pronunciations)),
                FlatArray(std::move(m_characterSounds)), FlatArray(std::move(m_simplified)),
                FlatArray(std::move(m_polyphones))};
    }

private:
    Sound soundOf(const std::string& reading) {
        if (reading.empty())
            return Sound::None;
        const auto [known, isNew] = m_sounds.emplace(lowercase(reading), Sound{static_cast<u32>(m_sounds.size() + 1)});
        if (isNew)
            std::ranges::copy(known->first + '\n', std::back_inserter(m_syllables));
        return known->second;
    }

    CharacterSound characterSoundOf(const std::string& syllable) {
        const auto [known, isNew] = m_soundOfSyllable.try_emplace(syllable);
        if (isNew)
            known->second = CharacterSound::of(soundOf(syllable), startsWithCapital(syllable));
        return known->second;
    }

    static std::size_t codeCount(const Trie& trie) {
        return std::ranges::max(std::span(trie.symbols, trie.lastSymbol), {}, &Symbol::code).code() + 1;
    }

    const Evidence& m_evidence;
    const Trie& m_trie;
    std::unordered_map<std::string, Sound> m_sounds;
    std::unordered_map<std::string, CharacterSound> m_soundOfSyllable;
    std::unordered_map<char32_t, CharacterSound> m_soundOfCharacter;
    std::vector<char> m_syllables;
    std::vector<Pronunciation> m_pronunciations;
    std::vector<CharacterSound> m_characterSounds;
    std::vector<char32_t> m_simplified = std::vector<char32_t>(codeCount(m_trie));
    std::vector<Polyphone> m_polyphones;
};

} // namespace

Builtin assemble(const Vocabulary& vocabulary, const Evidence& evidence) {
    WordList::Builder builder;
    std::vector<const Headword*> wordOfRow;
    for (const Headword& word : vocabulary.words) {
        if (word.senses.empty())
            builder.add({word.spelling, word.frequency});
        for (const Sense& sense : word.senses)
            builder.add({word.spelling, word.frequency, sense.pinyin, sense.gloss});
        wordOfRow.resize(builder.size(), &word);
    }
    const WordList rows = std::move(builder).finish();
    const Lexicon lexicon({List{.file = {rows}}}, {});

    PhoneticsBuilder phonetics(evidence, lexicon.table().trie());
    for (const Headword& word : vocabulary.words)
        if (const std::u32string spelling = codePointsOf(word.spelling); spelling.size() == 1)
            phonetics.addCharacter(spelling[0], word.senses);
    for (const u32 first : lexicon.index().firstRow.first(lexicon.entryCount()))
        phonetics.addEntry(*wordOfRow[lexicon.index().rows[first].row]);
    return {rows, lexicon.index(), std::move(phonetics).finish()};
}

void completeRows(Builtin& dictionary) {
    const Pronouncer pronouncer(lexiconOf(dictionary), Mode::Segment);
    WordList::Builder builder;
    for (std::size_t index = 0; index < dictionary.rows.size(); ++index) {
        Row row = dictionary.rows[index];
        std::string pinyin;
        if (row.pinyin.empty() && row.gloss.empty()) {
            const Span whole{0, static_cast<u16>(row.spelling.size()), Via::Word,
                             dictionary.index.table.find(row.spelling)};
            const auto characters = pronouncer.read({.content = row.spelling, .matches = {&whole, 1}});
            for (const PronouncedCharacter& character : characters)
                pinyin.append(pinyin.empty() ? "" : " ").append(pronouncer.spell(character.sound));
            if (std::ranges::count(characters, Sound::None, &PronouncedCharacter::sound) == 0)
                row.pinyin = pinyin;
        }
        builder.add(row);
    }
    dictionary.rows = std::move(builder).finish();
}

std::shared_ptr<const Lexicon> lexiconOf(const Builtin& dictionary) {
    return std::make_shared<const Lexicon>(std::vector{listOf(dictionary)}, MatchRules{}, BuiltinFile(dictionary));
}

} // namespace hansift::recipe
