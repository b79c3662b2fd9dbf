#pragma once

#include "app/project/preferences.h"

#include <QTranslator>

namespace hansift {

/// While it lives, the program speaks this language.
class Translations {
public:
    explicit Translations(Language language);

private:
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace hansift
