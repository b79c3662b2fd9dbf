#include "app/syllables/syllables.h"

#include "app/base/strings.h"

#include <QVarLengthArray>

#include <array>
#include <span>

namespace hansift {
namespace {

using namespace strings;

// Inside this file, v stands for ü, and the character after z for ê.
constexpr char eCircumflex = 'z' + 1;

/// Each line has initials, then the finals that follow them; "-" is no initial.
constexpr std::string_view syllableChart = R"(- a ai an ang ao e ei en eng er o ou
b a ai an ang ao ei en eng i ian iang iao ie in ing iu o u
p a ai an ang ao ei en eng i ia ian iao ie in ing o ou u
m a ai an ang ao e ei en eng i ian iao ie in ing iu o ou u
f a an ang ei en eng iao o ou u
d a ai an ang ao e ei en eng i ia ian iao ie in ing iu ong ou u uan ui un uo
t a ai an ang ao e ei eng i ian iao ie ing ong ou u uan ui un uo
n,l a ai an ang ao e ei en eng i ia ian iang iao ie in ing iu o ong ou u uan ue un uo v van ve
g,k,h a ai an ang ao e ei en eng ong ou u ua uai uan uang ui un uo
j,q,x i ia ian iang iao ie in ing iong iu u uan ue un v van ve vn
zh,ch,sh a ai an ang ao e ei en eng i ong ou u ua uai uan uang ui un uo
r an ang ao e en eng i ong ou u ua uan ui un uo
z,c,s a ai an ang ao e ei en eng i ong ou u uan ui un uo
y a ai an ang ao e i in ing o ong ou u uan ue un v van ve vn
w a ai an ang ei en eng o ong u)";
constexpr std::string_view standaloneSyllables = "m n ng hm hng r {";
constexpr std::size_t longestSyllable = 6;

struct Letter {
    char base = 0;
    bool capital = false;
    u8 tone = 0;
};
using Letters = QVarLengthArray<Letter, 32>;
using LetterSpan = std::span<const Letter>;

/// A letter without a tone, then with each of the four. A zero is a form that needs a combining mark.
struct Forms {
    char base;
    std::array<char32_t, 5> small;
    std::array<char32_t, 5> capital;
};
constexpr std::array<Forms, 9> markedLetters{{
    {'a', {U'a', U'ā', U'á', U'ǎ', U'à'}, {U'A', U'Ā', U'Á', U'Ǎ', U'À'}},
    {'i', {U'i', U'ī', U'í', U'ǐ', U'ì'}, {U'I', U'Ī', U'Í', U'Ǐ', U'Ì'}},
    {'u', {U'u', U'ū', U'ú', U'ǔ', U'ù'}, {U'U', U'Ū', U'Ú', U'Ǔ', U'Ù'}},
    {'e', {U'e', U'ē', U'é', U'ě', U'è'}, {U'E', U'Ē', U'É', U'Ě', U'È'}},
    {'o', {U'o', U'ō', U'ó', U'ǒ', U'ò'}, {U'O', U'Ō', U'Ó', U'Ǒ', U'Ò'}},
    {'v', {U'ü', U'ǖ', U'ǘ', U'ǚ', U'ǜ'}, {U'Ü', U'Ǖ', U'Ǘ', U'Ǚ', U'Ǜ'}},
    {eCircumflex, {U'ê', 0, U'ế', 0, U'ề'}, {U'Ê', 0, U'Ế', 0, U'Ề'}},
    {'n', {U'n', 0, U'ń', U'ň', U'ǹ'}, {U'N', 0, U'Ń', U'Ň', U'Ǹ'}},
    {'m', {U'm', 0, U'ḿ', 0, 0}, {U'M', 0, U'Ḿ', 0, 0}},
}};
constexpr std::u32string_view combiningTones = U"\u0304\u0301\u030C\u0300";
/// The letters of Chinese textbook fonts and the breves typed for third tones, and what each stands for.
constexpr std::u32string_view lookAlikes = U"ɑɡăĕĭŏŭ\u0306";
constexpr std::u32string_view lookAlikesMean = U"agǎěǐǒǔ\u030C";
/// These only part syllables. Braces are CC-CEDICT's, around what is not pinyin.
constexpr std::u32string_view dividers = U" \t\r\n\u3000\u00A0'’‘-/{}";
constexpr std::u32string_view punctuation = U",，、;；·.…!?()";

constexpr u32 extendKey(u32 key, char letter) {
    return key * 32 + static_cast<u32>(letter - 'a' + 1);
}

constexpr u32 keyOf(std::string_view letters, u32 key = 0) {
    for (const char letter : letters)
        key = extendKey(key, letter);
    return key;
}

bool isSyllable(LetterSpan letters) {
    static const std::vector<u32> keys = [] {
        std::vector<u32> all;
        for (Lines lines(syllableChart); auto line = lines.next();)
            for (std::string_view initials = takeUntil(*line, " "); !initials.empty();) {
                const std::string_view initial = takeUntil(initials, ",");
                for (std::string_view finals = *line; !finals.empty();)
                    all.push_back(keyOf(takeUntil(finals, " "), initial == "-" ? 0 : keyOf(initial)));
            }
        std::ranges::sort(all);
        return all;
    }();
    u32 key = 0;
    int marks = 0;
    for (const Letter& letter : letters) {
        key = extendKey(key, letter.base);
        marks += letter.tone != 0 ? 1 : 0;
    }
    return letters.size() <= longestSyllable && marks <= 1 && std::ranges::binary_search(keys, key);
}

bool isStandalone(LetterSpan letters) {
    std::string bases;
    for (const Letter& letter : letters)
        bases += letter.base;
    return isAmong(bases, standaloneSyllables);
}

bool isErhua(LetterSpan letters) {
    return letters.size() == 1 && letters[0].base == 'r';
}

std::optional<Letter> toLetter(char32_t c) {
    if (c >= 'a' && c <= 'z')
        return Letter{static_cast<char>(c)};
    if (c >= 'A' && c <= 'Z')
        return Letter{static_cast<char>(c - 'A' + 'a'), true};
    if (c < 0x80)
        return std::nullopt;
    for (const Forms& forms : markedLetters)
        for (u8 tone = 0; tone <= 4; ++tone)
            if (forms.small[tone] == c || forms.capital[tone] == c)
                return Letter{forms.base, forms.capital[tone] == c, tone};
    return std::nullopt;
}

/// Adds a letter, or a mark on the last one. False if `c` is neither.
bool extend(Letters& letters, char32_t c) {
    if (const std::size_t index = c < 0x80 ? lookAlikes.size() : lookAlikes.find(c); index < lookAlikes.size())
        c = lookAlikesMean[index];
    if (const std::optional<Letter> letter = toLetter(c)) {
        letters.push_back(*letter);
        return true;
    }
    if (letters.empty())
        return false;
    Letter& last = letters.back();
    if (last.base == 'u' && (c == ':' || c == U'\u0308'))
        last.base = 'v';
    else if (last.base == 'e' && (c == '^' || c == U'\u0302'))
        last.base = eCircumflex;
    else if (const std::size_t index = combiningTones.find(c); index < combiningTones.size())
        last.tone = static_cast<u8>(index + 1);
    else
        return false;
    return true;
}

/// Letters that are written together, with the tone number after them.
struct Run {
    Letters letters;
    int number = 0;

    LetterSpan span() const { return {letters.data(), static_cast<std::size_t>(letters.size())}; }
};

Run takeRun(std::string_view& text) {
    Run run;
    for (std::string_view rest = text; !rest.empty() && extend(run.letters, takeCodePoint(rest).value_or(0));)
        text = rest;
    const bool loneDigit = !text.empty() && (text.size() == 1 || !isDigit(text[1]));
    if (!run.letters.empty() && loneDigit && text[0] >= '0' && text[0] <= '5') {
        run.number = text[0] == '0' ? neutralTone : text[0] - '0';
        text.remove_prefix(1);
    }
    return run;
}

int toneOf(LetterSpan letters, int number) {
    const auto marked = std::ranges::find_if(letters, [](const Letter& letter) { return letter.tone != 0; });
    return marked == letters.end() ? number : marked->tone;
}

/// The mark goes on a or e, on the o of ou, else on the last vowel, else on the m or n of a grunt.
const Letter* markedLetter(LetterSpan letters) {
    const Letter* found = nullptr;
    for (const Letter& letter : letters) {
        if (letter.base == 'a' || letter.base == 'e' || letter.base == 'o' || letter.base == eCircumflex)
            return &letter;
        const bool nasal = letter.base == 'm' || letter.base == 'n';
        if (letter.base == 'i' || letter.base == 'u' || letter.base == 'v' || (nasal && !found))
            found = &letter;
    }
    return found;
}

void appendLetter(std::string& out, Letter letter) {
    const auto* forms = std::ranges::find(markedLetters, letter.base, &Forms::base);
    if (forms == markedLetters.end()) {
        out += letter.capital ? static_cast<char>(letter.base - 'a' + 'A') : letter.base;
        return;
    }
    const std::array<char32_t, 5>& form = letter.capital ? forms->capital : forms->small;
    appendCodePoint(out, form[letter.tone] != 0 ? form[letter.tone] : form[0]);
    if (form[letter.tone] == 0)
        appendCodePoint(out, combiningTones[letter.tone - 1U]);
}

void appendSyllable(std::string& out, LetterSpan letters, int tone) {
    const Letter* marked = tone >= 1 && tone <= 4 ? markedLetter(letters) : nullptr;
    for (const Letter& letter : letters) {
        // After j, q, x and y, ü is written u; lue and nue can only be lüe and nüe.
        char base = letter.base;
        if (base == 'v' && contains("jqxy", {&letters[0].base, 1}))
            base = 'u';
        else if (base == 'u' && letters.size() == 3 && letters[2].base == 'e' && contains("ln", {&letters[0].base, 1}))
            base = 'v';
        appendLetter(out, {base, letter.capital, static_cast<u8>(&letter == marked ? tone : 0)});
    }
}

using Cut = QVarLengthArray<LetterSpan, 8>;

/// The fewest syllables that make up the letters, or none. As pinyin puts an apostrophe before a, e and o, "fangan" is
/// fan gan.
Cut cutIntoSyllables(LetterSpan letters) {
    if (isSyllable(letters) || isStandalone(letters))
        return {letters};
    struct Step {
        std::size_t cost = 0;
        std::size_t length = 0;
    };
    std::vector<Step> best(letters.size() + 1);
    for (std::size_t start = letters.size(); start-- > 0;)
        for (std::size_t length = 1; length <= std::min(longestSyllable, letters.size() - start); ++length) {
            const LetterSpan syllable = letters.subspan(start, length);
            const Step& rest = best[start + length];
            const bool restIsCut = rest.length > 0 || start + length == letters.size();
            const bool fits = restIsCut && (isSyllable(syllable) || (start > 0 && isErhua(syllable)));
            if (!fits)
                continue;
            const std::size_t cost = rest.cost + (contains("aeo", {&syllable[0].base, 1}) || isErhua(syllable) ? 3 : 2);
            if (best[start].length == 0 || cost <= best[start].cost)
                best[start] = {cost, length};
        }
    Cut cut;
    for (std::size_t start = 0; best[start].length > 0; start += best[start].length)
        cut.push_back(letters.subspan(start, best[start].length));
    return cut;
}

class Reading {
public:
    explicit Reading(std::string_view text) {
        while (!text.empty()) {
            const std::string_view start = text;
            const auto taken = [&] { return start.substr(0, start.size() - text.size()); };
            if (const Run run = takeRun(text); !run.letters.empty()) {
                addRun(run, taken());
                continue;
            }
            const char32_t c = takeCodePoint(text).value_or(0);
            if (dividers.find(c) != std::u32string_view::npos)
                continue;
            while (isDigit(start[0]) && !text.empty() && isDigit(text[0]))
                text.remove_prefix(1);
            m_foreign = m_foreign || punctuation.find(c) == std::u32string_view::npos;
            startWord() += taken();
        }
    }

    std::string normalForm() && { return m_unknown ? std::string() : std::move(m_normal); }
    bool isPinyin() const { return m_hasSyllables && !m_foreign; }
    bool hasTones() const { return m_hasTones; }

private:
    std::string& startWord() { return m_normal.empty() ? m_normal : m_normal += ' '; }

    void addRun(const Run& run, std::string_view written) {
        const Cut cut = cutIntoSyllables(run.span());
        if (cut.empty()) {
            m_foreign = true;
            m_unknown = m_unknown || written == "xx5";
            startWord() += written;
            return;
        }
        // In "nar3" the tone is that of na.
        const bool endsInErhua = cut.size() > 1 && isErhua(cut.back());
        const qsizetype numbered = cut.size() - (endsInErhua ? 2 : 1);
        for (qsizetype i = 0; i < cut.size(); ++i) {
            const int tone = toneOf(cut[i], i == numbered ? run.number : 0);
            m_hasTones = m_hasTones || tone != 0;
            appendSyllable(startWord(), cut[i], tone);
        }
        m_hasSyllables = true;
    }

    std::string m_normal;
    bool m_hasSyllables = false;
    bool m_hasTones = false;
    bool m_foreign = false;
    bool m_unknown = false;
};

} // namespace

Syllable splitTone(std::string_view syllable) {
    std::string_view rest = syllable;
    const Run run = takeRun(rest);
    const int tone = toneOf(run.span(), run.number);
    if (!rest.empty() || (tone == 0 && !isSyllable(run.span())))
        return {std::string(syllable)};
    Syllable parts{{}, tone == 0 ? neutralTone : tone};
    appendSyllable(parts.letters, run.span(), neutralTone);
    return parts;
}

std::string withToneMark(const Syllable& syllable) {
    std::string_view rest = syllable.letters;
    const Run run = takeRun(rest);
    if (!rest.empty() || syllable.tone == neutralTone)
        return syllable.letters;
    std::string marked;
    appendSyllable(marked, run.span(), syllable.tone);
    return marked;
}

std::string normalizePinyin(std::string_view reading) {
    return Reading(reading).normalForm();
}

std::optional<std::pair<std::string, std::string>> otherDivision(std::string_view first, std::string_view second) {
    if (second.size() < 2 || !contains("ngr", second.substr(0, 1)))
        return std::nullopt;
    std::pair other(std::string(first) + second[0], std::string(second.substr(1)));
    const auto isOneSyllable = [](std::string_view text) { return isSyllable(takeRun(text).span()) && text.empty(); };
    return isOneSyllable(other.first) && isOneSyllable(other.second) ? std::optional(other) : std::nullopt;
}

bool isPinyin(std::string_view text) {
    return Reading(text).isPinyin();
}

bool isPinyinWithTones(std::string_view text) {
    const Reading reading(text);
    return reading.isPinyin() && reading.hasTones();
}

} // namespace hansift
