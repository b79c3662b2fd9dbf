#pragma once

#include "app/output/table_writer.h"
#include "app/viewer/search.h"

namespace hansift {

/// A table whose cells are worked out as they are needed. Any thread may read it.
struct ResultTable {
    /// Empty text is no value. A double is a percentage.
    using Value = std::variant<std::string, u64, double>;
    enum class Kind {
        Headword,
        Pinyin, ///< Sorted and filtered without tones.
        Number,
        Name,
        Path, ///< Shown by its file name.
        Prose,
        LeadingProse, ///< Leads up to the next field, and is sorted from its end.
    };
    struct Field {
        std::string key; ///< As the command line names it.
        QString title;
        Kind kind;
        std::function<Value(u32 row)> value;
    };
    /// Where a row leads in the text: to one place, or to each occurrence in turn.
    using Target = std::variant<std::monostate, Location, Sought>;

    u32 rowCount = 0;
    std::vector<Field> fields;
    std::function<Target(u32 row)> target;
    QString lack;                  ///< What was left out for want of room, and how to get it.
    std::vector<Field> fileFields; ///< They follow the others in a saved table.
};

struct Arrangement {
    QString filter;
    std::optional<std::size_t> sortField;
    bool isDescending = false;
};

/// The rows that have the filter in one of their texts, in order. What is equal stays as it was.
std::vector<u32> arrange(const ResultTable& table, const Arrangement& arrangement, const std::stop_token& stop = {});

/// With a tab between fields and a line for each row, as spreadsheets paste it.
QString toClipboardText(const ResultTable& table, std::span<const u32> rows);
void writeSheet(const ResultTable& table, std::span<const u32> rows, OutputFormat format, Destination& destination,
                const QStringList& unread);

} // namespace hansift
