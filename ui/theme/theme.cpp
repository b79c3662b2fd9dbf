#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <QSettings>

#include <array>
#include <cmath>

namespace hansift {
namespace {

const Theme light{false,    0xF5F6F8, 0xFFFFFF, 0xDCE0E6, 0x1C2330, 0x626C7C,
                  0x1F66D1, 0xFFFFFF, 0x17804F, 0xB26200, 0xC5342B};
const Theme dark{true,     0x1B1E24, 0x23272F, 0x3A404C, 0xE6E9EF, 0x9AA4B4,
                 0x6AA8FF, 0x0E1826, 0x5CCB94, 0xF0B04C, 0xFF8078};
const Theme* current = &light;

/// Qt tells only from 6.5 on.
bool isSystemDark() {
#ifdef Q_OS_WIN
    const QSettings personalize(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                                QSettings::NativeFormat);
    return personalize.value("AppsUseLightTheme", 1).toInt() == 0;
#else
    return QApplication::palette().window().color().lightness() < 128;
#endif
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.tint(colours.muted, 0.6F));
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase})
        palette.setColor(role, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.tint(colours.muted, 0.05F));
    palette.setColor(QPalette::Highlight, colours.tint(colours.accent, 0.22F));
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/theme/style.qss");
    QString table = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", colours.window},
                                                               {"@surface", colours.surface},
                                                               {"@border", colours.border},
                                                               {"@text", colours.text},
                                                               {"@muted", colours.muted},
                                                               {"@faint", colours.tint(colours.muted, 0.55F)},
                                                               {"@hover", colours.tint(colours.muted, 0.15F)},
                                                               {"@accent", colours.accent},
                                                               {"@onAccent", colours.onAccent},
                                                               {"@success", colours.success},
                                                               {"@warning", colours.warning},
                                                               {"@danger", colours.danger},
                                                               {"@softAccent", colours.tint(colours.accent, 0.14F)},
                                                               {"@softWarning", colours.tint(colours.warning, 0.12F)},
                                                               {"@softDanger", colours.tint(colours.danger, 0.11F)}})
        table.replace(name, colour.name());
    table.replace("@chinese", '"' + chineseFontFamilies().join("\", \"") + '"');
    return table.replace("@scheme", colours.isDark ? "dark" : "light");
}

} // namespace

QColor Theme::hue(int index) const {
    // After the palette of Okabe and Ito.
    static constexpr std::array<QRgb, hueCount> hues{0x2F8FDD, 0xE69F00, 0x009E73, 0xCC79A7,
                                                     0xD5490B, 0x7B61D6, 0xB5B800, 0x7D8794};
    return QColor(hues[index % hueCount]).lighter(isDark ? 112 : 100);
}

QColor Theme::tint(const QColor& colour, float amount) const {
    return QColor::fromRgbF(std::lerp(surface.redF(), colour.redF(), amount),
                            std::lerp(surface.greenF(), colour.greenF(), amount),
                            std::lerp(surface.blueF(), colour.blueF(), amount));
}

const Theme& theme() {
    return *current;
}

void applyTheme(Appearance appearance) {
    static const bool systemIsDark = [] {
        const bool wasDark = isSystemDark();
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies(QStringList{"Segoe UI", "Open Sans"} + chineseFontFamilies() + QStringList{font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
        QApplication::setFont(font);
        return wasDark;
    }();
    const bool isDark = appearance == Appearance::System ? systemIsDark : appearance == Appearance::Dark;
    current = isDark ? &dark : &light;
    QApplication::setPalette(paletteOf(*current));
    qApp->setStyleSheet(styleSheetOf(*current));
    // Windows has its own fonts for these, and a new style sheet brings them back.
    for (const char* widget : {"QAbstractItemView", "QHeaderView", "QMenu", "QMenuBar"})
        QApplication::setFont(QApplication::font(), widget);
}

QStringList hueNames() {
    return {QApplication::translate("Theme", "Blue"),  QApplication::translate("Theme", "Orange"),
            QApplication::translate("Theme", "Green"), QApplication::translate("Theme", "Pink"),
            QApplication::translate("Theme", "Red"),   QApplication::translate("Theme", "Violet"),
            QApplication::translate("Theme", "Olive"), QApplication::translate("Theme", "Grey")};
}

QStringList chineseFontFamilies() {
    // WenQuanYi claims to have ǎ, ǜ, ℃ and more, and draws nothing for them, so DejaVu comes before it.
    return {"Microsoft YaHei UI", "Microsoft YaHei", "Noto Sans CJK SC", "DejaVu Sans", "WenQuanYi Micro Hei"};
}

} // namespace hansift
