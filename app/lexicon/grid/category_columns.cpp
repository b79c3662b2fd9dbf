#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/column_names.h"
#include "app/lexicon/grid/column_roles.h"
#include "app/lexicon/grid/column_sample.h"

namespace hansift::formats {
namespace {

using namespace strings;

/// A word and its correction or synonym mostly have a character in common.
bool shareACharacter(std::string_view a, std::string_view b) {
    for (std::string_view rest = a; !rest.empty(); a = rest)
        if (takeCodePoint(rest); !isAscii(a[0]) && contains(b, a.substr(0, a.size() - rest.size())))
            return true;
    return false;
}

bool namesSentiment(std::string_view name) {
    name = name.substr(0, name.find_first_of(" _")); // As in "Positive words".
    name.remove_suffix(name.ends_with("词") || name.ends_with("詞") ? 3 : 0);
    return isAmong(asciiLowercase(name),
                   "positive negative pos neg 正面 负面 負面 正向 负向 負向 积极 積極 消极 消極 褒义 褒義 贬义 貶義");
}

} // namespace

bool hasColumnPerCategory(GridRows rows, bool isNamed) {
    if (rows.size() < 2 || rows[0].filledCells() < 2 || widthOf(rows) > rows[0].width)
        return false;
    const GridRows body = rows.subspan(1);
    const std::vector<GridRow> sample = sampleOf(body);
    const bool isChinese = std::ranges::any_of(body[0].cells(), hasHan);
    std::unordered_set<std::ptrdiff_t> heights;
    bool areLabels = true;
    for (std::size_t column = 0; column < rows[0].width; ++column) {
        const std::string_view name = rows[0][column];
        const ColumnSample cells(sample, column);
        const auto isFilled = [column](const GridRow& row) { return !row[column].empty(); };
        const auto end = std::ranges::find_if_not(body, isFilled);
        if (name.empty() && cells.size() == 0)
            continue;
        const bool isLabel = namesSentiment(name);
        if ((columnNamed(name) && !isLabel && (isNamed || columnNamed(name) != ColumnRole::Word)) || !isText(name) ||
            end == body.begin() || std::any_of(end, body.end(), isFilled) || !cells.most(isText) || !cells.areShort() ||
            cells.repeats() || cells.most(hasHan) != isChinese)
            return false;
        heights.insert(end - body.begin());
        areLabels =
            areLabels && (isLabel || name.ends_with("类") || name.ends_with("類") || (isChinese && !hasHan(name)));
    }
    const auto related =
        std::ranges::count_if(sample, [](const GridRow& row) { return shareACharacter(row[0], row[1]); });
    return (heights.size() > 1 || areLabels) &&
           static_cast<std::size_t>(related) * 2 < ColumnSample(sample, 1).size() + (rows[0][1].empty() ? 1 : 0);
}

} // namespace hansift::formats
