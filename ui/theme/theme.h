#pragma once

#include "app/project/preferences.h"

#include <QColor>
#include <QStringList>

namespace hansift {

/// The colours of the whole window. style.qss knows them as @window, @surface and so on.
struct Theme {
    bool isDark;
    QColor window;
    QColor surface;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor success;
    QColor warning;
    QColor danger;

    /// The colour of a list or a category. The first few differ also for the colour-blind.
    QColor hue(int index) const;
    /// So much of `colour` over the surface.
    QColor tint(const QColor& colour, float amount) const;
};

const Theme& theme();
/// Styles the whole application.
void applyTheme(Appearance appearance);

QStringList hueNames();
/// For Chinese text and its pinyin, best first.
QStringList chineseFontFamilies();

} // namespace hansift
