// jieba: a word, which may hold spaces, then perhaps a frequency, then perhaps a part of speech.

#include "app/dictionary/formats/column_names.h"
#include "app/dictionary/formats/source.h"
#include "app/text/files.h"

namespace hansift::formats {
namespace {

using namespace strings;

struct Fields {
    std::string_view word;
    std::string_view frequency;
};

/// Removes and returns the last field, if there is more than one and it is made of such characters.
template <class Predicate>
std::string_view takeLastField(std::string_view& line, const Predicate& belongs) {
    std::size_t start = line.size();
    while (start > 0 && belongs(line[start - 1]))
        --start;
    const std::string_view before = line.substr(0, start);
    if (start == line.size() || start == 0 ||
        !(isBlank(before.back()) || before.ends_with("\u3000") || before.ends_with("\u00A0")))
        return {};
    const std::string_view rest = trimmed(before); // Nothing, if it was only control characters.
    return rest.empty() ? std::string_view() : std::exchange(line, rest).substr(start);
}

Fields parse(std::string_view line) {
    std::string_view word = line;
    const std::string_view tag =
        takeLastField(word, [](char c) { return isLower(c) || (c >= 'A' && c <= 'Z') || c == '_'; });
    const std::string_view withoutTag = word;
    const std::string_view number = takeLastField(word, [](char c) { return isDigit(c) || c == '.' || c == ','; });
    // "iPhone 15 Pro" is a word, and so is "machine learning".
    const bool plainTag = tag.empty() || isLower(tag[0]) || isJiebaTag(asciiLowercase(tag));
    if (!number.empty() && isDigit(number[0]) && plainTag)
        return {word, number};
    return {isJiebaTag(tag) && hasHan(withoutTag) ? withoutTag : line};
}

bool hasFields(std::string_view line) {
    return parse(line).word != line;
}

bool recognizes(const Source& source) {
    const auto isChineseWithFields = [](std::string_view line) {
        return hasFields(line) && !isAscii(parse(line).word.back());
    };
    return source.mostLines(hasFields) ||
           (!source.sample.empty() && source.countLines(isChineseWithFields) * 2 == source.sample.size());
}

/// Such as "word freq".
bool startsWithHeader(const Source& source) {
    if (source.sample.size() < 2 || hasFields(source.sample[0]))
        return false;
    std::vector<std::string> names;
    for (std::string_view rest = source.sample[0]; !rest.empty();)
        names.emplace_back(takeUntil(rest, " "));
    return names.size() > 1 && isHeader(names);
}

/// The only line without fields, set apart by a blank one.
bool startsWithTitle(const Source& source) {
    if (source.sample.size() < 2 || hasFields(source.sample[0]))
        return false;
    Lines after(source.text.substr(static_cast<std::size_t>(&source.sample[0].back() - source.text.data())));
    after.next();
    return trimmed(after.next().value_or("")).empty() && source.countLines(hasFields) + 1 == source.sample.size();
}

void read(const Source& source, Entries& entries) {
    const auto isSurelySplit = [](std::string_view line) {
        return hasFields(line) && (hasHan(line) || !isDigit(line.back()));
    };
    if (source.countLines(hasFields) > 0 && source.countLines(isSurelySplit) == 0)
        entries.note(Files::tr("The numbers were read as frequencies. If they belong to the words, as in Windows 11, "
                               "choose the format list."));
    const bool header = startsWithHeader(source);
    bool heading = header || startsWithTitle(source);
    source.forEachLine([&](std::string_view line, u32 number) {
        if (isComment(line)) {
            entries.remark(Remark::Comment, number);
            return;
        }
        if (std::exchange(heading, false)) {
            if (!header)
                entries.remark(Remark::Heading, number);
            return;
        }
        const Fields fields = parse(line);
        entries.add(
            {.spelling = fields.word, .frequency = entries.frequency(fields.frequency, number), .line = number});
    });
}

} // namespace

bool isJiebaTag(std::string_view text) {
    return !text.empty() && text.size() <= 4 && isLower(text[0]) &&
           isAmong(text,
                   "n v a ad ag an b c d df dg e eng f g h i j k l m mg mq ng nr nrfg nrt ns nt nw nz o p q r rg rr "
                   "rz s t tg u ud ug uj ul uv uz vd vg vi vn vq w x y z zg");
}

constexpr Format jieba{"jieba", recognizes, read};

} // namespace hansift::formats
