#pragma once

#include <string_view>
#include <vector>

namespace hansift::cells {

/// What FreeXL does not tell of a sheet.
struct XlsSheet {
    bool isHidden = false;
    bool hasFormulas = false;
};

/// FreeXL trusts the lengths and sizes in a file, and reads out of bounds if they are damaged. This throws a Failure
/// for such a file. It gives no sheets for an old Office file that is no workbook or has a password.
std::vector<XlsSheet> checkXls(std::string_view file);

} // namespace hansift::cells
