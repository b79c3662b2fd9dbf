#include "app/lexicon/reading/format_choice.h"

#include "app/lexicon/grid/column_names.h"

#include <ranges>

namespace hansift::formats {
namespace {

using namespace strings;

/// The most distinct come first, so that the others seldom need to be tried.
constexpr std::array allFormats{&ownList, &ownExport,  &rime,  &liwc,   &json,     &yaml,      &anki,
                                &cedict,  &pinyinData, &pleco, &openCc, &groups,   &termLines, &tsv,
                                &csv,     &facts,      &jieba, &spaced, &plainList};

/// How a line begins.
struct Shape {
    std::string_view separator; ///< After the first field. It is empty for a bare word.
    int numericField = 0;       ///< 1 or 2 if the first or the second field is a number.
    bool endsInSlash = false;   ///< As the lines of CC-CEDICT do.

    friend bool operator==(const Shape&, const Shape&) = default;
};

/// Comments, headings, sentences and lines without Chinese have no shape, since a list of any format may hold them.
std::optional<Shape> shapeOf(std::string_view line) {
    line = trimmed(line);
    if (!hasHan(line) || startsWithHash(line) || line.starts_with("//") || line.starts_with("【"))
        return std::nullopt;
    Shape shape;
    std::size_t end = line.size();
    for (const std::string_view separator : {" ", ",", ";", "|", ":", "：", "、", "\t"})
        if (const std::size_t found = line.find(separator); found < (separator == "\t" ? line.size() : end)) {
            end = found;
            shape.separator = separator;
        }
    const std::string_view first = line.substr(0, end);
    const std::string_view rest = trimmed(line.substr(end + shape.separator.size()));
    if (first.empty() || isProse(first) || (!shape.separator.empty() && rest.empty()))
        return std::nullopt;
    const auto isNumberOrLevel = [](std::string_view field) {
        return isNumeric(trimmed(field)) || isLevel(trimmed(field));
    };
    shape.numericField = isNumberOrLevel(first)                                        ? 1
                         : isNumberOrLevel(rest.substr(0, rest.find(shape.separator))) ? 2
                                                                                       : 0;
    shape.endsInSlash = shape.separator == " " && rest.ends_with('/');
    return shape;
}

/// The shape that two neighbouring lines have within the first three, of which one may be a header or a total.
template <class Range>
std::optional<Shape> leadingShape(const Range& lines) {
    std::optional<Shape> last;
    int seen = 0;
    for (const std::string_view line : lines) {
        const std::optional<Shape> shape = shapeOf(line);
        if (shape && shape == std::exchange(last, shape))
            return shape;
        if (shape && ++seen == 3)
            break;
    }
    return std::nullopt;
}

bool startsWithHeader(const ListText& list, std::string_view separator) {
    constexpr std::size_t topLines = 4;
    return !separator.empty() &&
           std::ranges::any_of(list.sample | std::views::take(topLines), [&](std::string_view line) {
               const std::vector<std::string_view> cells = splitAtAny(line, {separator});
               return cells.size() > 1 && isHeader(cells);
           });
}

/// Cuts the text after the lines of its first shape, if hardly any such line comes later and another shape ends it.
std::optional<std::array<ListText, 2>> cutAtSeam(const ListText& file) {
    const std::optional<Shape> top = leadingShape(file.sample);
    const std::optional<Shape> bottom = leadingShape(file.sample | std::views::reverse);
    if (!top || !bottom || top == bottom || (top->separator == "\t" && bottom->separator.empty()))
        return std::nullopt;

    std::ptrdiff_t peak = 0;
    std::ptrdiff_t topLines = 0;
    std::ptrdiff_t bottomLines = 0;
    Lines seam(file.text);
    for (Lines lines(file.text); const auto line = lines.next();) {
        const std::optional<Shape> shape = shapeOf(*line);
        topLines += shape == top ? 1 : 0;
        bottomLines += shape == bottom ? 1 : 0;
        if (topLines - bottomLines > peak) {
            peak = topLines - bottomLines;
            seam = lines;
        }
    }
    const std::ptrdiff_t strays = topLines - peak;
    std::array parts{
        ListText(file.text.substr(0, file.text.size() - seam.rest().size()), file.extension, file.firstLine),
        ListText(seam.rest(), file.extension, file.firstLine + seam.number())};
    const bool isInQuotedCell =
        top->separator != " " && !top->separator.empty() && std::ranges::count(parts[0].text, '"') % 2 == 1;
    const bool areTitles = topLines < 3 && (top->separator == "：" || startsWithHeader(parts[1], bottom->separator));
    const bool areFootnotes = bottomLines < 3 && bottom->separator == "：";
    const bool shareAHeader = (top->separator == bottom->separator || bottom->separator.empty()) &&
                              bottom->numericField != 1 && startsWithHeader(parts[0], top->separator);
    const bool shareACategory = file.text.starts_with("//") && (top->separator.empty() || bottom->separator.empty());
    if (strays * 20 > std::min(topLines, bottomLines) || isInQuotedCell || areTitles || areFootnotes ||
        shareACategory || (shareAHeader && (file.extension == "csv" || !bottom->separator.empty())))
        return std::nullopt;
    const bool differ = chooseFormat(parts[0]).format != chooseFormat(parts[1]).format ||
                        top->separator != bottom->separator || top->separator != " ";
    return differ ? std::optional(parts) : std::nullopt;
}

} // namespace

std::span<const ListFormat* const> listFormats() {
    return allFormats;
}

FormatChoice chooseFormat(const ListText& list) {
    FormatChoice best;
    for (const ListFormat* format : allFormats) {
        const Fit fit = format->distinctness > best.score ? format->fit(list) : Fit();
        if (const double score = format->distinctness * (1 + fit.share) / 2; fit.share > 0 && score > best.score)
            best = {format, score, QString("%1 (score %2)").arg(fit.reason).arg(score, 0, 'f', 2)};
    }
    return best;
}

std::vector<ListText> separateLists(const ListText& file) {
    constexpr std::size_t mostLists = 8;
    std::vector lists{file};
    while (lists.size() < mostLists) {
        const auto parts = cutAtSeam(lists.back());
        // A file that names its format is one list throughout.
        if (!parts || chooseFormat(lists.back()).score >= anki.distinctness)
            break;
        lists.pop_back();
        lists.insert(lists.end(), parts->begin(), parts->end());
    }
    return lists;
}

} // namespace hansift::formats
