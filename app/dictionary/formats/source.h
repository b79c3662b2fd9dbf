#pragma once

#include "app/dictionary/formats/entries.h"
#include "app/text/byte_stream.h"
#include "app/text/encoding.h"
#include "app/text/strings.h"

namespace hansift::formats {

/// How many lines or rows a guess is made from.
constexpr std::size_t sampleSize = 500;

/// What a list copied from a chat or a README has above and below it.
bool isCodeFence(std::string_view line);

/// "# note" is a comment, but "#include" is a word, and so is the # in "# 5".
bool isComment(std::string_view line);

/// A whole file as valid UTF-8, in which malformed bytes have become U+FFFD.
struct DecodedFile {
    QByteArray text;
    EncodingGuess guess;
};

DecodedFile decodeFile(ByteStream bytes, const QString& encoding, std::size_t expectedSize = 0);

/// A dictionary file that is text.
struct Source {
    explicit Source(std::string_view utf8, std::string_view fileExtension = {});

    std::string_view text;
    std::string_view extension;
    std::vector<std::string_view> sample; ///< The start of each of the first lines that hold entries, trimmed.
    QString path;
    std::vector<Column> requestedColumns;

    template <class Predicate>
    std::size_t countLines(const Predicate& fits) const {
        return static_cast<std::size_t>(std::ranges::count_if(sample, fits));
    }

    template <class Predicate>
    bool mostLines(const Predicate& fit) const {
        return countLines(fit) * 2 > sample.size();
    }

    /// For the formats in which any line that starts with # is a comment.
    template <class Predicate>
    bool mostLinesWithoutHash(const Predicate& fit) const {
        const auto counts = [](std::string_view line) { return line[0] != '#'; };
        return countLines([&](std::string_view line) { return counts(line) && fit(line); }) * 2 > countLines(counts);
    }

    /// Calls `visit(line, number)` for each line that is not blank, trimmed.
    template <class Visitor>
    void forEachLine(const Visitor& visit) const {
        for (strings::Lines lines(text); const auto line = lines.next();)
            if (const std::string_view content = strings::trimmed(*line); !content.empty())
                visit(content, lines.number());
    }
};

/// One way of writing a dictionary as text.
struct Format {
    const char* name;
    bool (*recognizes)(const Source&);
    void (*read)(const Source&, Entries&);
};

extern const Format ownList, ownExport, rime, anki, cedict, pinyinData, pleco, openCc, termLine, tsv, csv, jieba,
    spaced, plainList;

/// Whether this is one of jieba's parts of speech.
bool isJiebaTag(std::string_view text);

} // namespace hansift::formats
