#pragma once

#include "app/base/strings.h"
#include "app/io/byte_stream.h"
#include "app/io/encoding.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/lexicon/grid/grid.h"

namespace hansift::formats {

/// A whole file as valid UTF-8, in which malformed bytes have become U+FFFD.
struct DecodedFile {
    QByteArray text;
    EncodingGuess guess;
};

DecodedFile decodeFile(ByteStream bytes, const QString& encoding, std::size_t expectedSize = 0);

/// The text of a list, or of one of several lists that were pasted into a file.
struct ListText {
    explicit ListText(std::string_view utf8, std::string_view fileExtension = {}, u32 lineNumber = 1);

    std::string_view text;
    std::string_view extension;
    u32 firstLine;
    /// The start of some lines, trimmed and without comments: the first, the last, and many spread evenly between them.
    std::vector<std::string_view> sample;
    QString path;
    bool isFormatRequested = false;

    template <class Predicate>
    std::size_t countLines(const Predicate& fits) const {
        return static_cast<std::size_t>(std::ranges::count_if(sample, fits));
    }

    /// The share of the lines that fit, among those that are not `neutral`.
    template <class Predicate>
    double share(const Predicate& fits, bool (*neutral)(std::string_view) = nullptr) const {
        const auto counts = [&](std::string_view line) { return !neutral || !neutral(line); };
        const std::size_t fitting = countLines([&](std::string_view line) { return counts(line) && fits(line); });
        return static_cast<double>(fitting) / static_cast<double>(std::max<std::size_t>(countLines(counts), 1));
    }

    double shareWith(std::string_view part) const {
        return share([part](std::string_view line) { return strings::contains(line, part); });
    }

    /// Calls `visit(line, number)` for each line that is not blank, trimmed.
    template <class Visitor>
    void forEachLine(const Visitor& visit) const {
        for (strings::Lines lines(text); const auto line = lines.next();)
            if (const std::string_view content = strings::trimmed(*line); !content.empty())
                visit(content, firstLine - 1 + lines.number());
    }
};

inline bool startsWithHash(std::string_view line) {
    return line.starts_with('#');
}

/// How well a text fits a format.
struct Fit {
    double share =
        0; ///< Of the lines that the format explains. It is 1 if the file names its format, and 0 for no fit.
    const char* reason = "";

    static Fit ifMost(double share, const char* reason) { return {share > 0.5 ? share : 0, reason}; }
    static Fit when(bool holds, const char* reason) { return {holds ? 1.0 : 0, reason}; }
};

/// One way of writing a dictionary as text.
struct ListFormat {
    const char* name;
    /// From 0 to 1, how unlikely a list in another format is to fit this one by chance.
    double distinctness;
    Fit (*fit)(const ListText&);
    void (*read)(const ListText&, RowCollector&);
};

extern const ListFormat ownList, ownExport, rime, json, yaml, liwc, anki, cedict, pinyinData, pleco, openCc, groups,
    termLines, tsv, csv, facts, jieba, spaced, plainList;

/// What stands between the cells of a table. Empty if the text is none.
std::string_view findSeparator(const ListText& list);

/// The word and the number in a line of jieba's format. Without a number or a tag, the word is the whole line.
std::array<std::string_view, 2> splitJiebaLine(std::string_view line);

} // namespace hansift::formats
