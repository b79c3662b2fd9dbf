// Pleco's flashcards: "// Category" lines, and "simplified[traditional]", a reading and a definition between tabs.
// Its XML has the same fields.

#include "app/base/file_messages.h"
#include "app/io/cells/delimited.h"
#include "app/io/xml.h"
#include "app/lexicon/reading/list_text.h"
#include "app/syllables/syllables.h"

namespace hansift::formats {
namespace {

using namespace strings;

constexpr char32_t lineBreak = U'\uEAB1';

bool hasBothScripts(std::string_view headword) {
    return headword.ends_with(']') && !headword.starts_with('[') && contains(headword, "[") &&
           hasHan(headword.substr(headword.find('[')));
}

/// Pleco styles a definition with private-use characters.
std::string plainGloss(std::string_view definition) {
    std::string text;
    while (!definition.empty()) {
        const char32_t c = takeCodePoint(definition).value_or(U' ');
        if (c == lineBreak || c == '\t')
            text += '\n';
        else if (QChar::category(c) != QChar::Other_PrivateUse)
            appendCodePoint(text, c);
    }
    return joinSenses(text, "\n");
}

bool isXml(const ListText& list) {
    return trimmed(list.text).starts_with('<') && contains(list.text.substr(0, kibibyte), "<plecoflash");
}

/// In a list of stop words, // alone is one of them.
bool isCategory(std::string_view line) {
    return takePrefix(line, "//") && std::ranges::any_of(toQString(line), [](QChar c) { return c.isLetterOrNumber(); });
}

Fit fit(const ListText& list) {
    if (isXml(list))
        return {1, "it is Pleco's XML"};
    const auto isMarked = [&](std::string_view line) {
        return isCategory(line) || contains(line, "\uEAB1") || hasBothScripts(trimmed(takeUntil(line, "\t")));
    };
    const auto fits = [&](std::string_view line) {
        if (isCategory(line))
            return true;
        const std::string_view headword = trimmed(takeUntil(line, "\t"));
        const std::string_view reading = trimmed(takeUntil(line, "\t"));
        return hasHan(headword) && headword.find_first_of(" ,;") == std::string_view::npos &&
               (reading.empty() || isPinyin(reading));
    };
    // One bracket or web address in a list of words does not make it Pleco's.
    const auto namesCategory = [&](std::string_view line) {
        return isCategory(line) && (line.data() == list.sample[0].data() || !contains(line, "."));
    };
    const bool marked = list.shareWith("\t") > 0 ? list.countLines(isMarked) > 0
                                                 : list.countLines(namesCategory) > 0 || list.share(isMarked) > 0.5;
    return Fit::when(marked && list.share(fits) > 0.5, "it has Pleco's categories or both scripts, with readings");
}

/// A card's line is its number in the file.
void readXml(std::string_view text, RowCollector& entries) {
    text.remove_prefix(std::min(text.find("<plecoflash"), text.size())); // The declared encoding no longer holds.
    u32 card = 0;
    for (Xml xml(QByteArray(text.data(), std::ssize(text))); xml.next();) {
        if (!xml.starts(u"card"))
            continue;
        std::vector<std::string> headwords;
        std::vector<std::string> categories;
        std::string reading;
        std::string gloss;
        while (xml.next() && !xml.ends(u"card")) {
            if (xml.starts(u"headword"))
                headwords.push_back(xml.takeText().trimmed().toStdString());
            else if (xml.starts(u"pron") && reading.empty())
                reading = xml.takeText().trimmed().toStdString();
            else if (xml.starts(u"defn"))
                gloss = plainGloss(xml.takeText().toStdString());
            else if (xml.starts(u"catassign"))
                categories.push_back(xml.attribute(u"category").toStdString());
        }
        headwords.resize(2);
        categories.resize(std::max<std::size_t>(categories.size(), 1));
        ++card;
        for (const std::string& category : categories)
            entries.add(
                {.spelling = headwords[0], .pinyin = reading, .gloss = gloss, .category = category, .line = card},
                headwords[1]);
    }
}

void read(const ListText& list, RowCollector& entries) {
    const bool hasTabs = list.shareWith("\t") > 0;
    entries.follow({.isSyllabus = hasTabs || isXml(list)});
    if (isXml(list))
        return readXml(list.text, entries);
    std::string category;
    cells::readDelimited(list.text, "\t", list.firstLine, [&](const cells::CellRow& row) {
        std::string_view headword = row.cells[0];
        if (isCategory(headword) || (hasTabs && headword == "//")) {
            category = trimmed(headword.substr(2));
            return;
        }
        if (isComment(headword))
            return entries.remark(Remark::Comment, row.line);
        std::string gloss;
        for (std::size_t column = 2; column < row.cells.size(); ++column)
            appendSense(gloss, plainGloss(row.cells[column]));
        const bool both = hasBothScripts(headword);
        const std::string_view first = both ? trimmed(takeUntil(headword, "[")) : headword;
        entries.add({.spelling = first,
                     .pinyin = row.cells.size() > 1 ? row.cells[1] : "",
                     .gloss = gloss,
                     .category = category,
                     .line = row.line},
                    both ? trimmed(takeUntil(headword, "]")) : "");
    });
}

} // namespace

constexpr ListFormat pleco{"pleco", 0.94, fit, read};

} // namespace hansift::formats
