// LIWC's .dic: the numbers and names of categories between two lines of %, then each word with its categories' numbers.

#include "app/lexicon/reading/list_text.h"

#include <map>

namespace hansift::formats {
namespace {

using namespace strings;

Fit fit(const ListText& list) {
    const auto namesCategory = [](std::string_view line) {
        const std::vector<std::string_view> fields = splitAtSpaces(line);
        return fields.size() > 1 && isNumber(fields[0]);
    };
    return Fit::when(list.sample.size() > 2 && list.sample[0] == "%" && namesCategory(list.sample[1]),
                     "it starts with LIWC's table of categories");
}

void read(const ListText& list, RowCollector& entries) {
    std::map<std::optional<double>, std::string_view> categories;
    int marks = 0;
    list.forEachLine([&](std::string_view line, u32 number) {
        if (marks < 2 && line == "%") {
            ++marks;
            return;
        }
        const std::vector<std::string_view> fields = splitAtSpaces(line);
        if (fields.empty())
            return;
        if (marks == 1) {
            takePrefix(line, fields[0]);
            categories[parseNumber(fields[0])] = trimmed(takeUntil(line, "(")); // The brackets explain the name.
            return;
        }
        const auto codes = std::ranges::find_if(fields.begin() + 1, fields.end(), isNumber);
        std::string_view word = trimmed(line.substr(0, line.find('\t')));
        if (!contains(line, "\t") && codes != fields.end())
            word = trimmed({line.data(), codes->data()});
        // LIWC's * stands for any ending. In Chinese, a word is found whatever follows it.
        word.remove_suffix(word.size() > 1 && word.ends_with('*') ? 1 : 0);
        bool isAdded = false;
        for (const std::string_view code : std::span(codes, fields.end()))
            if (const auto category = categories.find(parseNumber(code)); category != categories.end()) {
                entries.add({.spelling = word, .category = category->second, .line = number});
                isAdded = true;
            }
        if (!isAdded)
            entries.add({.spelling = word, .line = number});
    });
}

} // namespace

constexpr ListFormat liwc{"liwc", 1, fit, read};

} // namespace hansift::formats
