// The table builder and the CPU's scanner against the naive reference.

#include "core/scanner.h"
#include "core/table_builder.h"
#include "tests/support/reference.h"

#include <QString>

#include <fuzzer/FuzzedDataProvider.h>

using namespace hansift;
using namespace hansift::test;

namespace {

/// A byte for each character, from few enough that they meet often.
std::u32string toCharacters(const std::string& bytes, std::u32string_view alphabet) {
    std::u32string characters;
    for (const u8 byte : bytes)
        characters += alphabet[byte % alphabet.size()];
    return characters;
}

std::string toUtf8(const std::u32string& text) {
    return QString::fromStdU32String(text).toStdString();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    constexpr std::u32string_view alphabet = U"中国哈𠮷aAbＢ\u03011２.,，+ \u3000\n";
    FuzzedDataProvider input(data, size);
    const auto mode = static_cast<Mode>(input.ConsumeIntegralInRange(0, 3));
    const MatchRules rules{input.ConsumeBool(), input.ConsumeBool(), false, false,
                           input.ConsumeBool(), Ignore::Nothing};

    std::vector<Term> terms;
    TableBuilder builder;
    for (int count = input.ConsumeIntegralInRange(1, 20); count != 0; --count) {
        Term term{toCharacters(input.ConsumeRandomLengthString(12), alphabet.substr(0, alphabet.size() - 1))};
        if (input.ConsumeBool())
            term.frequency = input.ConsumeIntegral<u8>();
        if (!term.spelling.empty())
            builder.add(toUtf8(terms.emplace_back(term).spelling), term.frequency);
    }
    const std::u32string part = toCharacters(input.ConsumeRandomLengthString(400), alphabet);
    std::u32string text; // Repeated, so that it spans batches.
    for (int times = input.ConsumeIntegralInRange(1, 12); times != 0; --times)
        text += part;

    std::vector<Span> spans;
    Scanner(std::move(builder).build(characterRules(rules)).table, mode).find({toUtf8(text)}, spans);
    std::vector<u32> offsets{0};
    for (const char32_t character : text)
        offsets.push_back(offsets.back() + static_cast<u32>(toUtf8({character}).size()));
    const auto agree = [&offsets](const Span& span, const Match& match) {
        return span.start == offsets[match.start] && span.end() == offsets[match.end] &&
               indexOf(span.entry) == match.entry && (span.via == Via::Character) == match.byCharacter;
    };
    if (!std::ranges::equal(spans, Reference(terms, rules).match(text, mode), agree))
        std::abort();
    return 0;
}
