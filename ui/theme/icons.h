#pragma once

#include <QIcon>

namespace hansift {

enum class Icon { Add, Book, Close, Down, Export, Find, Left, Right, Sliders, Text, Up };

/// A line drawing that is sharp at any size, and follows the theme.
QIcon icon(Icon which);
/// A dot in Theme::hue().
QIcon hueIcon(int hue);

} // namespace hansift
