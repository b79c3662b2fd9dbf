#include "app/text/spreadsheets.h"

#include <QRegularExpression>

#include <algorithm>

namespace hansift {

bool looksLikeValue(std::string_view text) {
    if (text.size() > 40 || std::ranges::none_of(text, [](char byte) { return byte >= '0' && byte <= '9'; }))
        return false;
    // A plain number, or the time of a subtitle, means the same as a value.
    static const QRegularExpression harmless(R"(\A((0|[1-9]\d{0,10})(\.\d{0,3}[1-9])?|\d\d:\d\d:\d\d\.\d{3})\z)");
    static const QRegularExpression value(
        R"(\A([\d\s.,:/%()$¥￥€£+-]|(?<=\d)([e年月日时分秒]| ?[ap]m)|)"
        R"((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?)++\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QString written = QString::fromUtf8(text);
    return value.match(written).hasMatch() && !harmless.match(written).hasMatch();
}

} // namespace hansift
