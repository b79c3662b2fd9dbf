#pragma once

#include "app/reports/frame/result_table.h"

namespace hansift {

/// How the user has filtered and sorted a table.
struct SortAndFilter {
    QString filter;
    std::optional<std::size_t> sortField;
    bool isDescending = false;
};

/// The rows that have the filter in one of their texts, in order. What is equal stays as it was.
std::vector<u32> arrange(const ResultTable& table, const SortAndFilter& arrangement, const std::stop_token& stop = {});

/// With a tab between fields and a line for each row, as spreadsheets paste it.
QString toClipboardText(const ResultTable& table, std::span<const u32> rows);

} // namespace hansift
