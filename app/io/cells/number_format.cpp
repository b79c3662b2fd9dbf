#include "app/io/cells/number_format.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace hansift::cells {

NumberFormat::NumberFormat(QString code) {
    constexpr qsizetype longestCode = 255;
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general|;.*)");
    code = code.left(longestCode).toLower().remove(literals);
    m_hasTime = code.contains(u'h') || code.contains(u's');
    m_hasDate = code.contains(u'y') || code.contains(u'd') || (code.contains(u'm') && !m_hasTime);
    m_isPercentage = code.contains(u'%');
    if (code.contains(u'0') && !code.contains(u'e') && !code.contains(u".#") && !code.contains(u"0#")) {
        m_wholeDigits = static_cast<int>(code.section(u'.', 0, 0).count(u'0'));
        m_decimals = static_cast<int>(code.section(u'.', 1).count(u'0'));
    }
}

NumberFormat NumberFormat::builtIn(int id) {
    struct Range {
        int first;
        int last;
        const char* code;
    };
    // The ids from 27 to 36 and from 50 to 58 are those of Excel in East Asian languages.
    for (const auto& [first, last, code] : {Range{1, 1, "0"},
                                            {2, 2, "0.00"},
                                            {3, 3, "0"},
                                            {4, 4, "0.00"},
                                            {9, 9, "0%"},
                                            {10, 10, "0.00%"},
                                            {14, 17, "d"},
                                            {18, 21, "h"},
                                            {22, 22, "d h"},
                                            {27, 31, "d"},
                                            {32, 35, "h"},
                                            {36, 36, "d"},
                                            {37, 38, "0"},
                                            {39, 40, "0.00"},
                                            {45, 47, "h"},
                                            {50, 58, "d"}})
        if (id >= first && id <= last)
            return NumberFormat(code);
    return {};
}

std::string NumberFormat::show(double number, bool datesFrom1904) const {
    constexpr double lastDay = 2'958'465; // The end of the year 9999.
    constexpr int excelsDigits = 15;
    if ((m_hasDate || m_hasTime) && number >= 0 && number <= lastDay) {
        // Excel counts a 29 February 1900, as its day 60.
        const QDate dayZero = datesFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, number < 60 ? 31 : 30);
        const QDateTime moment = dayZero.startOfDay(Qt::UTC).addSecs(std::llround(number * 24 * 60 * 60));
        return moment.toString(!m_hasTime  ? u"yyyy-MM-dd"
                               : m_hasDate ? u"yyyy-MM-dd HH:mm:ss"
                                           : u"HH:mm:ss")
            .toStdString();
    }
    const double shown = m_isPercentage ? number * 100 : number;
    const int width = m_wholeDigits + (m_decimals > 0 ? m_decimals + 1 : 0);
    const QString text = m_decimals < 0 ? QString::number(shown, 'g', excelsDigits)
                                        : QString("%1").arg(shown, width, 'f', m_decimals, u'0');
    return text.toStdString() + (m_isPercentage ? "%" : "");
}

} // namespace hansift::cells
