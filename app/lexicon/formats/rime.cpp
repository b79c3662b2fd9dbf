// Rime's .dict.yaml: a header that "..." ends, then text, code and weight between tabs.

#include "app/base/file_messages.h"
#include "app/io/cells/tree.h"
#include "app/io/input.h"
#include "app/lexicon/reading/list_text.h"
#include "app/syllables/syllables.h"

#include <QDir>
#include <QFileInfo>

namespace hansift::formats {
namespace {

using namespace strings;

constexpr std::size_t maxHeaderLines = 2000;
constexpr std::size_t maxImports = 100;

constexpr std::size_t codesJudged = 500;

struct Header {
    u32 lastLine = 0;
    std::vector<std::string> columns;
    std::vector<std::string> imports;
};

std::optional<Header> parseHeader(std::string_view text) {
    bool named = false;
    std::string header;
    Lines lines(text);
    for (auto line = lines.next(); line && lines.number() <= maxHeaderLines; line = lines.next()) {
        named = named || trimmed(*line).starts_with("name:");
        if (!named || trimmed(line->substr(0, line->find('#'))) != "...") {
            header.append(isCodeFence(*line) ? "" : replaced(*line, "\t", " ")).append("\n");
            continue;
        }
        Header found{lines.number()};
        for (const cells::Node& setting : cells::parseYaml(header).children)
            if (setting.key == "columns" || setting.key == "import_tables")
                for (const cells::Node& item : setting.children)
                    (setting.key == "columns" ? found.columns : found.imports).push_back(item.text);
        return found;
    }
    return std::nullopt;
}

struct Fields {
    std::string_view text;
    std::string_view code;
    std::string_view weight;

    /// A code may also be the keys of Cangjie or Wubi.
    bool isRead() const {
        return isPinyin(code) && std::cmp_equal(std::ranges::count(code, ' ') + 1, countCodePoints(text));
    }
};

/// Calls `visit(fields, line)` until it returns false.
template <class Visitor>
void forEachRow(std::string_view text, const Header& header, const Visitor& visit) {
    const std::vector<std::string> columns =
        header.columns.empty() ? std::vector<std::string>{"text", "code", "weight"} : header.columns;
    bool comments = true;
    for (Lines lines(text); auto line = lines.next();) {
        const bool isComment = (comments && line->starts_with('#')) || isCodeFence(*line);
        comments = comments && trimmed(*line) != "# no comment";
        if (lines.number() <= header.lastLine || isComment || trimmed(*line).empty())
            continue;
        Fields fields;
        for (const std::string_view column : columns) {
            if (line->empty())
                break;
            const std::string_view cell = trimmed(takeUntil(*line, "\t"));
            fields.text = column == "text" ? cell : fields.text;
            fields.code = column == "code" ? cell : fields.code;
            fields.weight = column == "weight" ? cell : fields.weight;
        }
        if (!visit(fields, lines.number()))
            return;
    }
}

bool codesArePinyin(std::string_view text, const Header& header) {
    std::size_t coded = 0;
    std::size_t read = 0;
    forEachRow(text, header, [&](const Fields& fields, u32) {
        coded += fields.code.empty() ? 0 : 1;
        read += fields.isRead() ? 1 : 0;
        return coded < codesJudged;
    });
    return read * 3 > coded * 2;
}

void readRows(std::string_view text, const Header& header, RowCollector& entries) {
    const bool pinyin = codesArePinyin(text, header);
    forEachRow(text, header, [&](const Fields& fields, u32 line) {
        // A percentage is one reading's share, and a weight of 0 is only the lowest rank.
        const std::optional<u64> weight =
            fields.weight.ends_with('%') ? std::nullopt : entries.frequency(fields.weight, line);
        entries.add({.spelling = fields.text,
                     .frequency = fields.weight == "0" ? 1 : weight,
                     .pinyin = pinyin ? fields.code : "",
                     .line = line});
        return true;
    });
}

/// As in Rime, what an imported table imports is not read.
void readImport(const ListText& list, std::string_view table, std::size_t& bytesLeft, RowCollector& entries) {
    const QString name = QDir::cleanPath(toQString(table)) + ".dict.yaml";
    const QFileInfo file(QFileInfo(list.path).dir(), name);
    const bool isInFolder = !QDir::isAbsolutePath(name) && !name.startsWith(u"../");
    if (isInFolder)
        entries.noteImport(file.filePath());
    if (!isInFolder || !file.isFile()) {
        entries.note(Files::tr("The table %1, which this one imports, is not in its folder.").arg(name));
        return;
    }
    const DecodedFile imported = namingFile(name, [&] { return decodeFile(openInput(file.filePath()).bytes, {}); });
    const std::string_view text = viewOf(imported.text);
    if (text.size() > bytesLeft)
        throw tooLarge();
    bytesLeft -= text.size();
    readRows(text, parseHeader(text).value_or(Header{}), entries);
    entries.note(Files::tr("The table %1 was imported; its entries have that file's line numbers.").arg(name));
}

Fit fit(const ListText& list) {
    if (parseHeader(list.text))
        return {1, "it has Rime's header"};
    const auto isRow = [](std::string_view line) {
        return contains(line, "\t") && !contains(line, ":") && !line.starts_with('-');
    };
    return Fit::when(list.extension == "yaml" && (list.countLines(isRow) > 0 || list.path.endsWith(u".dict.yaml")),
                     "it is named as YAML, and has Rime's rows");
}

void read(const ListText& list, RowCollector& entries) {
    const std::optional<Header> header = parseHeader(list.text);
    if (!header && list.countLines([](std::string_view line) { return line.starts_with("name:"); }) > 0)
        throw damaged(Files::tr("no line \"...\" ends its header"));
    entries.follow({.trust = Trust::Verbatim});
    readRows(list.text, header.value_or(Header{}), entries);
    if (!header)
        return;
    if (header->imports.size() > maxImports)
        throw Failure(Files::tr("it imports more than %1 tables.").arg(maxImports));
    std::size_t bytesLeft = maxUnpackedBytes;
    for (const std::string_view table : header->imports)
        readImport(list, table, bytesLeft, entries);
}

} // namespace

constexpr ListFormat rime{"rime", 1, fit, read};

} // namespace hansift::formats
