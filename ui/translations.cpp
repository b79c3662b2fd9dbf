#include "ui/translations.h"

#include <QCoreApplication>
#include <QLocale>

namespace hansift {

Translations::Translations(Language language) {
    const bool isSystemChinese = QLocale(QLocale::system().uiLanguages().value(0)).language() == QLocale::Chinese;
    if (language == Language::English || (language == Language::System && !isSystemChinese))
        return;
    if (m_qt.load(":/translations/qtbase_zh_CN.qm"))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(":/translations/hansift_zh_CN.qm"))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace hansift
